"""Helps the grader to find the faulty line: it runs the student's code with small edits, and watches it run.

    workbench.py                answers the grader's requests
    variants.py                 the solution with some edits made
    tracing.py                  counts lines, and notes the values of variables
    scope.py, edit.py           what the makers of edits share
    *_edits.py                  the edits that undo what beginners get wrong

The grader alone knows the right answers, so it is the one to choose among the edits.
"""
