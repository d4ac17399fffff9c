package grader_adapter;

import java.util.*;
import java.util.regex.*;

/** One step, and the form in which it is compiled. */
final class Step {
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)\\s*=[^=].*", Pattern.DOTALL);
    private static final Pattern DECLARATION = Pattern.compile("[\\w.<>\\[\\]?, ]+ (\\w+)\\s*=[^=].*", Pattern.DOTALL);
    private static final Pattern STATEMENT = Pattern.compile("(if|for|while|do|try|throw|assert)\\b.*|\\{.*", Pattern.DOTALL);

    private String code;
    /** Whether the script goes on if it throws. */
    private boolean isGuarded;
    private boolean hasValue;
    /** What the compiler said of it as an expression. */
    private String firstComplaint;
    /** Why it does not compile against the student's classes. Null as long as it may. */
    String complaint;
    int offset;

    Step(String code, boolean isQuestion) {
        this.code = code.strip().replaceFirst(";$", "");
        isGuarded = isQuestion;
        hasValue = isQuestion && !STATEMENT.matcher(this.code).matches() && !DECLARATION.matcher(this.code).matches();
    }

    /** An assignment to a new name declares it, and what later steps use stays in their scope. */
    void settleAmong(List<Step> earlier, List<Step> later) {
        Matcher assignment = ASSIGNMENT.matcher(code);
        if (assignment.matches() && !isMentioned(assignment.group(1), earlier)) {
            code = "var " + code;
            hasValue = false;
        }
        Matcher declaration = DECLARATION.matcher(code);
        if (declaration.matches() && isMentioned(declaration.group(1), later)) isGuarded = false;
    }

    private static boolean isMentioned(String name, List<Step> steps) {
        Pattern word = Pattern.compile("(?<![\\w.])" + name + "\\b");
        return steps.stream().anyMatch(step -> word.matcher(step.code).find());
    }

    String source() {
        String body = hasValue ? "$script.answered(" + code + "\n);" : code + "\n; $script.answered(null);";
        if (code.startsWith("throw ")) body = "if (true) " + body;
        return (isGuarded ? "try { " + body + " } catch (Throwable $error) { $script.failed($error); }" : body) + "\n";
    }

    /** Takes in the compiler's error: an expression is tried as a statement, which a call without a result is. */
    void reject(String reason, boolean isForBeingVoid) {
        if (hasValue && !isForBeingVoid) firstComplaint = reason;
        if (!hasValue) complaint = firstComplaint == null ? reason : firstComplaint;
        hasValue = false;
    }
}
