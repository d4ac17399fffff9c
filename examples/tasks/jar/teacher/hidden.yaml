# yaml-language-server: $schema=../../../../docs/schemas/cases.json
task: jar
hidden: true
cases:
  - name: a jar may be filled to the brim
    steps:
      - jar = Jar(2)
      - jar.put(2)
      - {run: len(jar), expect: 2}

  - name: an empty jar gives nothing
    steps:
      - {run: Jar(2).take(1), expect_error: ValueError}

  - name: two jars share no sweets
    steps:
      - first, second = Jar(4), Jar(4)
      - first.put(3)
      - {run: len(second), expect: 0}
