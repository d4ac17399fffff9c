name: grader
description: Check a solution in a sandbox, annotate the findings, and fail the job if the gate is not met

inputs:
  tasks:
    description: The tasks to check, separated by spaces or lines
    required: true
  file:
    description: A source file as the exercise asks for it. Give one of file, bin, cmd and console
  bin:
    description: An executable that speaks the protocol, or is a piped task's filter
  cmd:
    description: The same, as a command line; no shell is used
  console:
    description: A command line that is talked to as at a terminal
  cases:
    description: Case files or folders, one a line. The default is the built-in cases
  build:
    description: A shell command that builds the solution
  tags:
    description: Check only the cases with one of these tags, one a line
  exclude:
    description: Globs for the ids or tags of cases to leave out, one a line
  against:
    description: The command of another implementation, which is the reference for shrinking and for --deep
  baseline:
    description: A file of known failures
  allow-fixed:
    description: true or false. Whether to pass when something that the baseline lists no longer fails
    default: "false"
  min-score:
    description: Pass with this percentage of the points
  reports:
    description: Reports to write, one KIND=PATH a line
  sandbox:
    description: true or false. Windows, macOS and a Linux without Landlock need false, which is only for code that you trust
    default: "true"
  args:
    description: More arguments of `grader check`, one a line
  grader:
    description: An installed grader to use. The default is to build the action's own source with cargo

runs:
  using: composite
  steps:
    - name: Build grader
      if: inputs.grader == ''
      shell: bash
      run: |
        # In the workspace, a rust-toolchain.toml of the solution would choose the compiler.
        cd "$GITHUB_ACTION_PATH"
        cargo install --locked --path . --root "$RUNNER_TEMP/grader"

    - name: Check the solution
      shell: bash
      env:
        INPUT_TASKS: ${{ inputs.tasks }}
        INPUT_FILE: ${{ inputs.file }}
        INPUT_BIN: ${{ inputs.bin }}
        INPUT_CMD: ${{ inputs.cmd }}
        INPUT_CONSOLE: ${{ inputs.console }}
        INPUT_CASES: ${{ inputs.cases }}
        INPUT_BUILD: ${{ inputs.build }}
        INPUT_TAGS: ${{ inputs.tags }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_ALLOW_FIXED: ${{ inputs.allow-fixed }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_MIN_SCORE: ${{ inputs.min-score }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_SANDBOX: ${{ inputs.sandbox }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_GRADER: ${{ inputs.grader }}
      run: |
        # GitHub does not enforce `required`.
        if [[ -z ${INPUT_TASKS//[[:space:]]/} ]]; then
          echo "::error title=grader::Name the tasks to check in the input 'tasks'."
          exit 2
        fi

        case $INPUT_SANDBOX in
          true | True | TRUE | "") arguments=(--sandbox) ;;
          false | False | FALSE)
            arguments=()
            echo "::notice title=grader::The sandbox is off: nothing keeps the solution from the cases or the workspace."
            ;;
          *)
            echo "::error title=grader::The input 'sandbox' must be true or false."
            exit 2
            ;;
        esac
        case $INPUT_ALLOW_FIXED in
          true | True | TRUE) arguments+=(--allow-fixed) ;;
          false | False | FALSE | "") ;;
          *)
            echo "::error title=grader::The input 'allow-fixed' must be true or false."
            exit 2
            ;;
        esac
        # A build may be a script of several lines.
        if [[ -n $INPUT_BUILD ]]; then arguments+=("--build=$INPUT_BUILD"); fi
        each_line() {
          while IFS= read -r line; do
            if [[ -n $line ]]; then arguments+=("$1$line"); fi
          done <<<"$2"
        }
        each_line --task= "${INPUT_TASKS//[[:space:]]/$'\n'}"
        each_line --file= "$INPUT_FILE"
        each_line --bin= "$INPUT_BIN"
        each_line --cmd= "$INPUT_CMD"
        each_line --console= "$INPUT_CONSOLE"
        each_line --cases= "$INPUT_CASES"
        each_line --tag= "$INPUT_TAGS"
        each_line --exclude= "$INPUT_EXCLUDE"
        each_line --against= "$INPUT_AGAINST"
        each_line --baseline= "$INPUT_BASELINE"
        each_line --min-score= "$INPUT_MIN_SCORE"
        each_line --report= "$INPUT_REPORTS"
        each_line "" "$INPUT_ARGS"
        "${INPUT_GRADER:-$RUNNER_TEMP/grader/bin/grader}" check "${arguments[@]}"
