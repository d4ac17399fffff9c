"""Helps the grader to find the faulty line: it runs the student's code with small edits, and watches it run.

    workbench.py            answers the grader's requests
    variants.py             the solution with some edits made
    runner.py, programs.py  run a variant on an input
    harmless.py             keeps edited code from changing anything outside its process
    tracing.py, values.py   count the lines that run, and note the values of variables
    proposing.py            gathers the edits that undo what beginners get wrong, from the files named *_edits.py
    edit.py, scope.py       what those files share

The grader alone knows the right answers, so it is the one to choose among the edits.
"""
