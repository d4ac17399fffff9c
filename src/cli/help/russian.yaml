# The Russian of `--help`, by the English text. A test names each text that is missing here, or no longer used.

# Headings
Arguments: Аргументы
Options: Параметры
General: Общие параметры
The solution: Решение
Selection: Выбор тестов
Running: Запуск
Reports and the gate: Отчёты и условия зачёта
"Example:": "Пример:"
"Examples:": "Примеры:"

# Placeholders
ARGS_JSON: АРГУМЕНТЫ_JSON
CASES: ТЕСТЫ
CODE: КОД
COMMAND: КОМАНДА
CSV: CSV
DIR: ПАПКА
FILE: ФАЙЛ
FOLDER: ПАПКА
FUNCTION: ФУНКЦИЯ
GLOB: ШАБЛОН
I/N: I/N
ID: ID
KIND: ВИД
KIND=PATH: ВИД=ПУТЬ
LANG: ЯЗЫК
LEVEL: УРОВЕНЬ
LINE: СТРОКА
MIB: МИБ
N: N
NAME: ИМЯ
NEW: НОВЫЙ
OLD: СТАРЫЙ
OPTIONS: ПАРАМЕТРЫ
PART: ЧАСТЬ
PATH: ПУТЬ
PERCENT: ПРОЦЕНТ
PROGRAM: ПРОГРАММА
REPORT: ОТЧЁТ
SECONDS: СЕКУНДЫ
SHAPE: ВИД
SHELL: ОБОЛОЧКА
SUBJECT: ФОРМАТ
SUBMISSIONS: РАБОТЫ
TASK: ЗАДАЧА
TASK_DIR: ПАПКА_ЗАДАЧИ
TEMPLATE: ЯЗЫК
TEXT: ТЕКСТ
TITLE: НАЗВАНИЕ
WHEN: КОГДА
WORD: СЛОВО

# The first page
Checks solutions of programming exercises against YAML cases, and explains each failure:
  Проверяет решения задач по программированию на тестах из YAML и объясняет каждую ошибку
List the tasks: Показать список задач
Show a task's rules and functions, and a sample request: Показать правила задачи, её функции и пример запроса
Write a starter solution: Создать заготовку решения
Check one solution: Проверить одно решение
Print the reference's answer as JSON: Напечатать ответ эталонного решения в JSON
Play against the reference: Сыграть с эталонным решением
Write a small working task to start your own from: Создать небольшую готовую задачу как основу для своей
Write the generated cases, and fill in missing answers: Сгенерировать тесты и вписать недостающие ответы
Check the cases against the reference solutions: Сверить тесты с эталонными решениями
Say how strong a suite is: Оценить, насколько хорошо тесты ловят ошибки
Write the folder that students get: Собрать папку для раздачи ученикам
Check a whole class: Проверить работы всего класса
Turn another tool's tests into a task: Сделать задачу из тестов другой системы
Compare two JSON reports: Сравнить два JSON-отчёта
Set the JSON reports of implementations side by side: Свести JSON-отчёты нескольких реализаций в таблицу
Join the results of shards: Объединить результаты проверки по частям
"Be a solution: the built-in engines, speaking the protocol": Отвечать по протоколу от имени встроенных эталонов
Print JSON Schemas of the file formats: Напечатать JSON Schema для форматов файлов
Print a completion script for a shell: Напечатать скрипт автодополнения для оболочки
Print the manual page: Напечатать страницу руководства man
Print this message or the help of the given subcommand(s): Показать эту справку или справку по команде
a plain source file: обычный файл с кодом
a console game, in any language: консольная игра на любом языке
a program that speaks JSON lines: программа с обменом строками JSON
the rules of a task: правила задачи
the cases against the references: сверка тестов с эталонами
"Exit codes: 0 passed, 1 fell short, 2 could not grade, 130 interrupted.":
  "Коды выхода: 0 — зачёт, 1 — незачёт, 2 — проверить не удалось, 130 — прервано."

# Flags of every command
Print help: Показать справку
Print help (see more with '--help'): Показать справку (подробную — по `--help`)
Print help (see a summary with '-h'): Показать справку (краткую — по `-h`)
Print version: Показать версию
"The language of rules, findings, errors and this help [default: from the locale]":
  "Язык правил, разбора ошибок, сообщений и этой справки [по умолчанию: из настроек системы]"
When to use colour; `auto` obeys NO_COLOR: Когда выделять цветом; `auto` учитывает NO_COLOR
"How many processes to run at once [default: one for each core]":
  "Сколько процессов запускать одновременно [по умолчанию: по числу ядер]"
List every failing case, not only the findings: Перечислить все непройденные тесты, а не только найденные ошибки

# The solution
A source file as the exercise asks for it: Файл с кодом, написанный по условию задачи
An executable that speaks the protocol, or is a piped task's filter:
  Исполняемый файл, который отвечает по протоколу, а в задаче вида piped читает stdin и пишет в stdout
The same, as a command line; no shell is used: То же, но в виде командной строки; оболочка не используется
A command line that is talked to as at a terminal: Команда, с которой нужно вести диалог, как в терминале

# Selection
"A case file or a folder of them [default: the built-in cases]":
  "Файл или папка с тестами [по умолчанию: встроенные тесты]"
"Case files or folders [default: the built-in cases]": "Файлы или папки с тестами [по умолчанию: встроенные тесты]"
Use the built-in cases as well as those given: Добавить к указанным тестам встроенные
Only this task; may be repeated: Только эта задача; можно указать несколько раз
Only the case with this id, or else those whose ids contain it:
  Только тест с таким идентификатором, а если его нет — тесты, в идентификаторе которых есть этот текст
Only the cases with this tag; may be repeated: Только тесты с этим тегом; можно указать несколько раз
Not the cases whose id or tag fits this, where * is any text; may be repeated:
  Исключить тесты, у которых идентификатор или тег подходит под шаблон (* — любой текст); можно указать несколько раз
Only part I of N; `grader merge` joins the parts: Только часть I из N; части объединяет `grader merge`
Stop at the first failure: Остановиться на первом непройденном тесте
Show everything about hidden cases: Показывать скрытые тесты полностью

# Running
"Wall time for a case, or a turn of a game [default: 2, and 5 for a turn]":
  "Время по часам на один тест или ход игры [по умолчанию: 2, на ход — 5]"
"Memory for a solution's processes together [default: 1024]":
  "Память на все процессы решения вместе [по умолчанию: 1024]"
Accept only the reference's choice where an exercise leaves one open:
  Там, где условие оставляет выбор, засчитывать только вариант эталона
The seed of made-up inputs, of the referee, and of Python's `random`:
  Начальное число для случайных входных данных, для судьи в игре и для `random` в Python
"The Python that runs plain files [default: python3]":
  "Каким Python запускать файлы с кодом [по умолчанию: python3]"

# Reports and the gate
What to print: В каком виде печатать результат
Also write a report to a file; may be repeated: Записать отчёт ещё и в файл; можно указать несколько раз
"Known failures, one id or glob a line: only a change from these fails the gate":
  Список известных ошибок, по идентификатору или шаблону в строке; незачёт будет только при расхождении с ним
Write this run's failures to the baseline: Записать непройденные тесты в список известных ошибок
Pass even if something that the baseline lists no longer fails:
  Ставить зачёт, даже если какая-то из известных ошибок уже исправлена
Pass with this share of the points, whatever fails: Ставить зачёт за такую долю баллов, какие бы тесты ни остались непройденными

# check
"Case files or folders [default: the built-in cases]; a source file is the solution":
  "Файлы или папки с тестами [по умолчанию: встроенные тесты]; файл с кодом считается решением"
Also compare with the reference on inputs that no file holds: Сравнить с эталоном ещё и на входных данных, которых нет в тестах
"What to tell about a fault in a source file: nothing, its line, or also an edit that mends it":
  "Что подсказывать об ошибке в коде: ничего, её строку или ещё и исправление"
Another implementation, which is the reference for --deep and for shrinking:
  "Другая реализация: она служит эталоном для --deep и для упрощения примеров"
A shell command that is run first; if it fails, the solution does:
  Команда оболочки для сборки; если сборка не удалась, решение не засчитывается
Check again whenever the solution or the cases are saved: Проверять заново при каждом сохранении решения или тестов
Keep the solution from the network, the answers and your files (Linux):
  "Запускать решение в песочнице: без доступа к сети, ответам и вашим файлам (Linux)"
Let a sandboxed solution read this too; may be repeated:
  Разрешить решению в песочнице читать этот путь; можно указать несколько раз
Write the smallest failing inputs as a case file: Записать наименьшие примеры ошибок в файл тестов

# show, init, eval and play
A name from `grader list`: Имя задачи из `grader list`
Where to write it: Куда записать заготовку
"The starter's language; `rust` and `javascript` speak the protocol [default: the task's, or python]":
  "Язык заготовки; `rust` и `javascript` отвечают по протоколу [по умолчанию: язык задачи или python]"
The function, if the task has several; then the arguments as a JSON object:
  Функция, если в задаче их несколько, а за ней аргументы в объекте JSON
A line of input; may be repeated: Строка ввода; можно указать несколько раз
A word for a whole program's command; may be repeated: Аргумент командной строки для целой программы; можно указать несколько раз
A line of code in place of a call; may be repeated, and the last gives the answer:
  Строка кода вместо вызова; можно указать несколько раз, ответ даёт последняя
A task that is a game: Задача, в которую можно играть
"Repeat the game that this seed gives [default: a new one]":
  "Повторить партию с этим начальным числом [по умолчанию: новая партия]"

# new, generate, audit and handout
The task's name, which is also its folder: Имя задачи; так же называется её папка
What a solution is: Что представляет собой решение
A function, called with arguments: Функция, которую вызывают с аргументами
A program that a person types to: Программа, которая ведёт диалог с человеком
A program that is given exact bytes: Программа, которая получает ввод байт в байт
A class, tried by lines of code: Класс, который проверяют строками кода
Anything that a file of unittest or pytest tests: Всё, что можно проверить тестами unittest или pytest
"A task's folder, or a folder of them; one without tasks gets the built-in ones' cases [default: cases]":
  "Папка задачи или папка с задачами; если задач в ней нет, туда пишутся тесты встроенных [по умолчанию: cases]"
Write nothing, and exit 1 if a file is out of date: Ничего не записывать, а если какой-то файл устарел, выйти с кодом 1
A folder of solutions that are known to be wrong, one a file: Папка с заведомо неверными решениями, по одному в файле
The folder of your task: Папка вашей задачи
The folder to write: Папка, которую нужно создать
"A starter of your own [default: one is written]": "Ваша заготовка решения [по умолчанию: создаётся автоматически]"
"The language of the starter that is written [default: the task's]":
  "Язык создаваемой заготовки [по умолчанию: язык задачи]"

# grade
A platform's export, or a folder or zip with a file, zip or subfolder for each student:
  Выгрузка с учебной платформы либо папка или zip, где у каждого ученика свой файл, архив или папка
Where the marks and reports go: Куда записать оценки и отчёты
The task to grade; needed when the cases have several, and may be repeated:
  Какую задачу проверять, если в тестах их несколько; можно указать несколько раз
Which Python file of a submission is the solution: Какой файл на Python считать в работе решением
A shell command that is run in each submission first: Команда оболочки для сборки каждой работы
What to run in each submission; it speaks the protocol: Что запускать в каждой работе; программа отвечает по протоколу
What to run in each submission; it is talked to as at a terminal:
  Что запускать в каждой работе; с программой ведётся диалог, как в терминале
The class list; Canvas's gradebook or Moodle's worksheet is also filled in as upload.csv:
  Список класса; журнал Canvas или ведомость Moodle заполняется и сохраняется как upload.csv
The assignment to fill in, if the gradebook has several: За какое задание выставить оценки, если в журнале их несколько
Marks given by hand, in the columns student, score and comment:
  Оценки, выставленные вручную, в столбцах `student`, `score` и `comment`
Also copy everyone's files into this new folder, for a similarity checker:
  Скопировать файлы всех учеников в эту новую папку для проверки на списывание
List each student and file, and run nothing: Перечислить учеников и их файлы, ничего не запуская
Only part I of N of the students; `grader merge` joins the parts: Только часть учеников, I из N; части объединяет `grader merge`
Run submissions with all your own rights: Запускать работы без песочницы, со всеми вашими правами
Let submissions read this too; may be repeated: Разрешить работам читать этот путь; можно указать несколько раз

# import
The examples of a specification, fenced as in CommonMark's: Примеры из спецификации, оформленные как в CommonMark
A Kattis problem package: Пакет задачи в формате Kattis
A canonical-data.json of Exercism's problem-specifications: Файл canonical-data.json из problem-specifications проекта Exercism
The task's folder: Папка задачи
Write nothing, and exit 1 if the cases and the document have drifted apart:
  Ничего не записывать, а если тесты разошлись с документом, выйти с кодом 1
The folder in which the task's own folder is made: Папка, в которой будет создана папка задачи

# diff, matrix and merge
The earlier JSON report: Прежний JSON-отчёт
The later one: Новый JSON-отчёт
Exits 1 when a case newly fails.: Если какой-то тест перестал проходить, код выхода равен 1.
JSON reports of `check`; NAME=REPORT gives a column its name: JSON-отчёты команды `check`; запись ИМЯ=ОТЧЁТ задаёт название столбца
What to write: В каком виде записать таблицу
"The heading [default: from the names of the tasks]": "Заголовок [по умолчанию: из имён задач]"
Write to this file and not to stdout: Записать в этот файл, а не в stdout
JSON reports of `check --shard`, or output folders of `grade --shard`:
  JSON-отчёты `check --shard` или папки с результатами `grade --shard`
Where the joined marks of a class go: Куда записать объединённые оценки класса

# serve, schema and completions
Make this known mistake, by its id in `grader audit`; may be repeated:
  Допустить типичную ошибку с этим идентификатором из `grader audit`; можно указать несколько раз
"Which format [default: all, in one object by name]": "Какой формат [по умолчанию: все, в одном объекте по именам]"
A request or a reply: Запрос или ответ
The shell that will read the script: Оболочка, для которой нужен скрипт
