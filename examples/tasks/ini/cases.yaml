task: ini
cases:
  - each: valid/*.ini
    stdin: {file: "{path}"}
    expect: {file: "{stem}.json"}
    compare: {json: true}
  - each: invalid/*.ini
    stdin: {file: "{path}"}
    expect_exit: nonzero
