package grader_adapter;

import java.util.*;
import java.util.regex.*;

/** One step, and the form in which it is compiled. */
final class Step {
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)\\s*=[^=].*", Pattern.DOTALL);
    private static final Pattern DECLARATION = Pattern.compile("[\\w.<>\\[\\]?, ]+ (\\w+)\\s*=[^=].*", Pattern.DOTALL);
    private static final Pattern STATEMENT = Pattern.compile("(if|for|while|do|try|throw|assert)\\b.*|\\{.*", Pattern.DOTALL);
    private static final Pattern CONTINUATION = Pattern.compile("(else|catch|finally)\\b.*|//[^\\n]*|", Pattern.DOTALL);
    /** A literal, a comment, or a bracket or semicolon outside those. */
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|//.*|[(){};]");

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
        String last = this.code.substring(startOfTheLast(this.code)).strip();
        hasValue = isQuestion && !STATEMENT.matcher(last).matches() && !DECLARATION.matcher(last).matches();
    }

    /** Where the code's last statement starts. A step's value is that of its last expression. */
    static int startOfTheLast(String code) {
        int start = 0;
        int depth = 0;
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            char sign = code.charAt(token.start());
            if (sign == '(' || sign == '{') depth++;
            if (sign == ')' || sign == '}') depth--;
            boolean endsABlock = sign == '}' && STATEMENT.matcher(code.substring(start).strip()).matches();
            boolean goesOn = CONTINUATION.matcher(code.substring(token.end()).strip()).matches();
            if (depth == 0 && (sign == ';' || endsABlock) && !goesOn) start = token.end();
        }
        return start;
    }

    /** An assignment to a new name declares it, and what later steps use stays in their scope. */
    void settleAmong(List<Step> earlier, List<Step> later) {
        Matcher assignment = ASSIGNMENT.matcher(code);
        if (assignment.matches() && !isMentioned(assignment.group(1), earlier)) {
            code = "var " + code;
            hasValue &= startOfTheLast(code) > 0;
        }
        Matcher declaration = DECLARATION.matcher(code);
        if (declaration.matches() && isMentioned(declaration.group(1), later)) isGuarded = false;
    }

    private static boolean isMentioned(String name, List<Step> steps) {
        Pattern word = Pattern.compile("(?<![\\w.])" + name + "\\b");
        return steps.stream().anyMatch(step -> word.matcher(step.code).find());
    }

    String source() {
        int last = startOfTheLast(code);
        String body = hasValue ? code.substring(0, last) + "$script.answered(" + code.substring(last) + "\n);" : code + "\n; $script.answered(null);";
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
