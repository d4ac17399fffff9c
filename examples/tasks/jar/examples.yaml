# yaml-language-server: $schema=../../../docs/schemas/cases.json
task: jar
cases:
  - name: a new jar is empty
    steps:
      - {run: len(Jar(3)), expect: 0}

  - name: sweets go in and out
    steps:
      - jar = Jar(5)
      - jar.put(4)
      - jar.take(1)
      - {run: len(jar), expect: 3}
      - {run: print(jar), expect_output: "***"}

  - name: a full jar refuses more
    steps:
      - jar = Jar(3)
      - jar.put(2)
      - {run: jar.put(2), expect_error: ValueError}
      - {run: len(jar), expect: 2}
    hint: Check first, and change the jar only afterwards.
