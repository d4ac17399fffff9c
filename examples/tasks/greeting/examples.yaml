# yaml-language-server: $schema=../../../docs/schemas/cases.json
task: greeting
cases:
  - name: morning
    rules: [greet]
    stdin: [Ada, 9]
    expect_contains: [good morning, Ada]
    expect_absent: [afternoon, evening]

  - name: noon is afternoon
    rules: [greet]
    stdin: [Ada, 12]
    expect_contains: [good afternoon, Ada]
    expect_absent: [morning, evening]

  - name: evening
    rules: [greet]
    stdin: [Grace, 18]
    expect: 'good evening\W+Grace'
    compare: {regex: true}

  - name: no such hour
    rules: [again]
    stdin: [Ada, 24]
    expect_exit: waiting
    expect_absent: [good evening]

  - name: an hour that is no number
    rules: [again]
    stdin: [Ada, noon]
    expect_exit: waiting

  - name: a name at the second try
    rules: [again]
    stdin: ["", Grace, 0]
    expect_contains: [good morning, Grace]
