### Model-translated from crates/ecs_lab/words/en.ftl and ../en/lab.ftl. Corrections are welcome.

lab-title = Лаборатория ECS
lab-close = Закрыть лабораторию
lab-run = Пуск
lab-pause = Пауза
lab-slow = Медленно
lab-back = Назад
lab-step = Шаг
lab-zoom-in = Крупнее
lab-zoom-out = Мельче
lab-thousands = { $thousands } { $rest }
lab-more-below = Ниже есть ещё
lab-and-more = …и ещё { $count }
lab-dismiss = Ясно
lab-cancel = Отмена

## Tabs

lab-systems = Системы
lab-steps = Шаги
lab-entities = Сущности
lab-resources = Ресурсы
lab-archetypes = Архетипы
lab-parallel = Параллельно
lab-experiments = Сломать
lab-lessons = Уроки
lab-differences = Шаги и обычный ход
lab-more = Ещё

## Systems

lab-intro-select = Щёлкните по системе, чтобы увидеть, что она читает, что пишет, и её код.
lab-how = Нажмите «Пауза», щёлкните по клетке и нажимайте «Шаг», чтобы проследить щелчок по системам.
lab-intro-lessons = Начать с урока
lab-in-order = Системы в порядке запуска
lab-no-systems = Ни одна система ещё не запускалась.
lab-sync-point = применить Commands
lab-system = система
lab-observer = наблюдатель
lab-outside = снаружи
lab-component = компонент
lab-resource = ресурс
lab-message = сообщение
lab-just-ran = отработала
lab-skipped = пропущена
lab-failed = ошибка
lab-runs-next = следующая
lab-has-queued = Commands ждут
lab-on = вкл.
lab-off = выкл.
lab-reads = читает
lab-writes = пишет
lab-read-by = читают
lab-written-by = пишут
lab-about-sync-point = Точка синхронизации. Здесь разом применяются `Commands`, которые системы поставили в очередь.
lab-about-exclusive = Она получает весь `World`: может читать и писать что угодно и работает одна.
lab-about-commands = У неё есть и `Commands`: ими создают и удаляют сущности и компоненты. Стрелками это не показано.
lab-about-outside = Она находится в `{ $schedule }`, и пауза её не останавливает.
lab-about-conditions = Она запускается, только если это разрешают: { $conditions }.
lab-about-parallel = Она могла бы работать одновременно с { $systems }.
lab-about-conflicts = Она конфликтует с { $systems }, а порядок между ними не задан.
lab-about-component = Сущностей с `{ $kind }`: { $count }.
lab-about-observer = Наблюдатель за `{ $event }`. Места в порядке у него нет: он работает в тот миг, когда происходит его событие.
lab-no-source = Чтобы увидеть здесь код { $system }, передайте его файл в add_source.
lab-twin = То же самое в скрипте Unity:

## Steps

lab-start = Начало
lab-by-hand = Изменено вручную
lab-next = Далее: { $system }
lab-all-off = Все системы выключены.
lab-no-steps = Здесь появится каждый ваш шаг.
lab-no-step-yet = Таких шагов ещё не записано. Нажмите «Пауза», затем «Шаг».
lab-steps-ago = Шагов с тех пор: { $count }
lab-no-change = Ничего не изменилось.
lab-nothing-queued = Команды из очереди ничего не изменили.
lab-skipped-by-condition = Пропущена: её условие `{ $cause }` ложно.
lab-skipped-by-parameter = Пропущена: для `{ $cause }` ничего не нашлось.
lab-step-failed = Ошибка: { $cause }
lab-step-panicked = Она вызвала панику и выключена: { $cause }
lab-applied = Применены `Commands` системы `{ $system }`:
lab-queued = Её `Commands` встали в очередь и позже сделали вот что:
lab-may-have-queued = Её `Commands`, если они есть, пока лишь в очереди. Они ждут точки синхронизации.
lab-interference = Во время паузы другое расписание изменило { $kinds }. Без паузы посреди прохода так не бывает.
lab-reads-live = Она читает { $kinds }, а это пауза не останавливает.
lab-change-count = изменений: { $count }
lab-spawned = создана
lab-despawned = удалена
lab-added = добавлен
lab-removed = убран
lab-written = записано
lab-triggered = сработал
lab-with-value = { $verb } как { $value }

## The bar at the foot

lab-running = { $schedule } работает.
lab-paused = { $schedule } на паузе, время стоит. Другие расписания работают.
lab-how-it-differs = Чем шаги отличаются
lab-rewound = Запись прошлого шага. Менять её нельзя.
lab-to-present = К настоящему
lab-sandbox = Это опыт. Он не идёт в счёт и не сохраняется.
lab-restore = Вернуть игру
lab-not-restored = У этих типов нет рефлексии, поэтому вернуть их не удалось: { $kinds }
lab-system-failed = Ошибка в { $system }: { $cause }
lab-differs-not = Шаги запускают настоящие системы в порядке Bevy. Каждое условие проверяется один раз, `Commands` ждут своей точки синхронизации, а на паузе не идёт виртуальное время и не пропадают сообщения. Отличия такие.
lab-differs-schedules = На паузе только `{ $schedule }`. Расписания, которые работают каждый кадр, работают и между шагами.
lab-differs-states-wait = Состояния не меняются до начала следующего прохода, даже если этого просит другое расписание.
lab-differs-states-go-on = Смена состояния происходит сразу, даже между двумя шагами.
lab-differs-input = Реальное время и ввод не стоят. Нажатие между шагами `just_pressed` не заметит, а для `MessageReader` такие нажатия копятся.
lab-differs-removals = Bevy хранит `RemovedComponents` всего два кадра, так что при шагах система может не заметить удаления.
lab-differs-threads = Шаги идут в одном потоке. С несколькими Bevy может запустить две неупорядоченные системы наоборот.

## Tables

lab-filter = Имя или компонент
lab-entity-count = сущностей: { $count }
lab-no-entities = Таких сущностей нет.
lab-no-resources = Системы не используют ресурсов.
lab-absent = нет в World
lab-not-reflected = не зарегистрирован для рефлексии
lab-kept-by-bevy = это ведёт сам Bevy
lab-message-queue = очередь сообщений
lab-archetypes-are = Сущности с одинаковым набором компонентов хранятся вместе. Каждый такой набор — архетип.
lab-archetype = Архетип { $id } · сущностей: { $count }
lab-stages = Что могло бы работать одновременно
lab-stages-are = Между системами одной строки нет порядка, и ни одна не пишет то, что нужно другой. Если есть потоки, Bevy может запустить их вместе.
lab-conflicts = Конфликты без порядка
lab-conflicts-are = В каждой паре одна система пишет то, что нужно другой, а порядок не задан. Выбирает Bevy, и в другой раз может выбрать иначе.
lab-no-conflicts = Их нет: везде, где одна система пишет то, что нужно другой, порядок задан.
lab-conflict = `{ $first }` и `{ $second }`, из-за { $kinds }

## Break it

lab-break-systems = Менять системы
lab-break-entity = Менять сущность
lab-break-resources = Менять ресурсы
lab-earlier = Запускать { $system } раньше
lab-later = Запускать { $system } позже
lab-choose-entity = выбрать другую
lab-add-component = Добавить компонент
lab-insertable = Эти типы зарегистрированы с #[reflect(Component)].
lab-add = Добавить { $kind }
lab-remove = Убрать { $kind }
lab-push = Добавить элемент
lab-push-to = Добавить элемент в { $kind }
lab-spawn = Создать пустую
lab-copy = Создать копию
lab-despawn = Удалить её
lab-bad-value = «{ $text }» — не { $kind }: { $cause }
lab-cannot-edit = Так нельзя: рефлексия не умеет создать или скопировать такое значение.
lab-entity-gone = Эта сущность уже удалена.
lab-own-ancestor = Сущность не может быть собственным предком.

## Lessons

lesson-done = пройден
lesson-complete = Урок пройден.
lesson-next = Дальше
lesson-all = Все уроки
lesson-again = Шаг заново
lesson-leave = Выйти из урока
lesson-fold = Свернуть урок
lesson-unfold = Показать урок
lesson-hint = Подсказка: { $hint }
lesson-unknown = Урока «{ $lesson }» нет.
lesson-faulty = Урок { $file } нельзя использовать: { $cause }

## The workbench

lab-workbench = Верстак
workbench-query = Запрос
workbench-code = Код
workbench-drafts = Черновики
workbench-run = Запустить
workbench-stop = Стоп
workbench-editor = Код на Rust
workbench-keys = Tab делает отступ, Esc выходит из редактора, Ctrl+Enter запускает.
workbench-interpreter = Это интерпретатор части языка Rust. Компилятор rustc строже.
workbench-running = Ваш код работает.
workbench-edited = Работает прежний код. Запустите снова, чтобы проверить правки.
workbench-received = Этот код получен извне. Он ничего не делает, пока вы его не запустите.
workbench-fault = Строка { $line }: { $cause }
workbench-copy = Скопировать код
workbench-this-draft = Открытый черновик
workbench-your-drafts = Ваши черновики. Чтобы удалить черновик, очистите его.
workbench-examples = Начать новый с примера
workbench-subset = Можно писать структуры, перечисления, константы, функции и `plugin`: компоненты, ресурсы, сообщения, наблюдателей, состояния и системы для них. Типажей, блоков `impl`, обобщений и проверки заимствований здесь нет.
query-count = Подходит сущностей: { $count } из { $all }
query-matches = подходит
query-verdict = Почему нет
query-from-now = Считать изменения заново
query-is-no-query = Начните с `Query<`, перечислите компоненты и закончите знаком `>`.
query-lacks = нет { $name }
query-has = есть { $name }
query-unchanged = { $name } не менялся
query-not-new = { $name } не новый
query-none-of = не подходит под Or

## Faults in a script

script-too-long = Файл больше 64 КиБ. Сократите его.
script-too-deep = Для верстака здесь слишком глубокая вложенность или слишком много частей. Разбейте или сократите.
script-too-many-types = На верстаке помещается своих типов с `#[derive({ $name })]`: { $count }. Уберите лишний.
script-unbalanced = У скобки, кавычки или комментария здесь нет пары, либо встретился чужой для Rust знак. Проверьте, что всё открытое закрыто.
script-syntax = Это пока не Rust ({ $cause }). Проверьте, не пропущена ли здесь или чуть раньше `;`, `,` или скобка.
script-csharp = `{ $word }` — это C#. На Rust пишут `{ $rust }`.
script-unsupported = `{ $what }` выходит за рамки той части Rust, которую выполняет верстак. Запишите это иначе или скопируйте файл и скомпилируйте его.
script-unknown = Верстак не знает здесь имени `{ $name }`. Проверьте написание или объявите его.
script-misspelt = Верстак не знает здесь имени `{ $name }`. Может быть, `{ $similar }`?
script-twice = `{ $name }` встречается дважды. Уберите или переименуйте одно из них.
script-no-plugin = В файле нужна функция `pub fn plugin(app: &mut App)`, которая добавляет его системы.
script-nothing-added = `plugin` не добавляет ни одной системы, поэтому ничего не запустится. Напишите в нём `app.add_systems({ $schedule }, { $name });`.
script-wrong-schedule = Добавьте её в `{ $schedule }`. Других расписаний верстак не выполняет.
script-systems-tuple = `add_systems` принимает расписание и одну систему или кортеж: `app.add_systems({ $schedule }, (first, second))`.
script-added-twice = `{ $name }` добавлена дважды, а верстак добавляет систему один раз. Уберите повтор.
script-system-returns = `{ $name }` возвращает значение, которое расписанию некуда деть. Запишите его в ресурс или компонент.
script-no-such-set = Нет ни набора, ни вашей системы с именем `{ $name }`. Задайте порядок относительно своих систем или наборов: { $sets }.
script-cycle = Этот порядок замкнут в цикл: `{ $name }` должна идти и до, и после одного и того же. Уберите `before` или `after`.
script-not-a-parameter = Bevy не может передать системе `{ $name }`. Запросите так: `{ $parameter }`.
script-never-asked = У системы есть только то, что запрошено в её сигнатуре, а `{ $name }` там нет. Добавьте параметр `{ $parameter }`.
script-no-ampersand = Запрос заимствует компоненты. Пишите `&{ $name }` для чтения или `&mut { $name }` для записи.
script-needless-ampersand = Здесь компонент называют одним типом, как в `With<{ $name }>`, без `&`.
script-no-tuple = Несколько частей объединяют круглыми скобками в кортеж: `Query<(&A, &B), (With<C>, Without<D>)>` и `Or<(With<C>, With<D>)>`.
script-filter-as-data = `{ $name }` — это фильтр. Он идёт после данных: `Query<Entity, { $name }>`.
script-not-a-filter = Вторая часть запроса — фильтр. Напишите там `With<{ $name }>` или добавьте `&{ $name }` в кортеж с данными.
script-twice-in-query = В запросе `{ $name }` встречается дважды, причём с записью. Оставьте только `&mut`: он умеет и читать.
script-conflict = Этот запрос и один из предыдущих могут получить один и тот же `{ $name }`, причём один пишет. Объедините их или разведите через `With` и `Without`.
script-resource-twice = `{ $name }` запрошен дважды. Оставьте один `ResMut<{ $name }>`: он умеет и читать.
script-is-a-resource = `{ $name }` — это ресурс. Запросите его через `Res<{ $name }>` или `ResMut<{ $name }>`.
script-is-a-component = `{ $name }` — это компонент. Запросите его через `Query<&{ $name }>`.
script-not-a-component = `{ $name }` — не компонент. Свой тип становится им благодаря `#[derive(Component)]`.
script-not-a-resource = `{ $name }` — не ресурс. Свой тип становится им благодаря `#[derive(Resource)]`.
script-no-resource = Никто не поместил `{ $name }` в World. Напишите в `plugin`: `app.init_resource::<{ $name }>();`.
script-read-only = На верстаке `{ $name }` можно только читать. Запросите его через `&` или `Res`.
script-preludes-result = Просто `Result` — это тип самого Rust. Ресурс этого приложения называется `{ $path }`.
script-through-ref = `&{ $name }` можно только читать. Для записи запросите `&mut { $name }` и обходите запрос через `&mut`.
script-through-res = `Res<{ $name }>` можно только читать. Для записи запросите `ResMut<{ $name }>` и поставьте `mut` перед именем.
script-not-mut = `{ $name }` нельзя менять, пока оно не объявлено как `mut { $name }`.
script-mismatch = Верстак ожидал здесь `{ $expected }`, а встретил `{ $found }`. Приведите одно к другому.
script-needs-star = Здесь `{ $found }`, а нужен `{ $expected }`. Поставьте `*` перед ссылкой, чтобы взять значение, или `&` перед значением, чтобы получить ссылку.
script-needs-cast = Rust не преобразует числа сам. Здесь `{ $found }`: допишите `as { $expected }`.
script-cannot-cast = Верстак не может так превратить `{ $found }` в `{ $expected }`. Для чисел используйте `as`, для остального — `match`.
script-lacks = На верстаке у `{ $name }` нет `{ $what }`. Используйте здесь значение другого типа.
script-no-default = У `{ $name }` нет значения по умолчанию. Добавьте своему типу `#[derive(Default)]` или выпишите значение целиком.
script-no-display = `{"{"}{"}"}` не умеет печатать `{ $name }`. Пишите `{"{"}:?{"}"}`, а перед `Res` или `Mut` ставьте `*`.
script-annotate = Верстак не может вывести здесь тип. Укажите его, как в `let total: u32 = 0;`.
script-type-arguments = Здесь нужен один тип в угловых скобках: `{ $name }<…>`.
script-recursive-type = `{ $name }` содержит сам себя или такой тип, а верстак этого не допускает. Храните вместо этого `Entity` или индекс.
script-no-field = Верстак не знает у `{ $owner }` поля `{ $name }`. Проверьте имя. После метода нужны `()`.
script-no-method = В той части Rust, которую выполняет верстак, у `{ $owner }` нет метода `{ $name }`. Проверьте имя или используйте цикл либо `match`.
script-missing-field = Полю `{ $name }` тоже нужно значение.
script-not-called = После `{ $name }` нужны аргументы или поля: `{ $name }(…)` или `{ $name } {"{"} … {"}"}`.
script-not-a-pointer = Это уже `{ $name }`, а не ссылка. Уберите `*`.
script-argument-count = Значений здесь должно быть { $expected }, а их { $found }.
script-pattern-parts = Частей в образце: { $count }, а значение — `{ $found }`. Дайте по одному имени каждой части.
script-alternatives = По обе стороны `|` должны быть одни и те же переменные.
script-else-must-leave = `else` у `let` обязан выйти. Закончите его словом `return`, `continue` или `break`.
script-format-string = Начните с текста в кавычках, где на каждое значение есть `{"{"}{"}"}`: `println!("фигур: {"{"}{"}"}", count)`.
script-kept-iterator = Верстак не хранит итератор или замыкание внутри другого значения. Используйте его на месте или вызовите `collect`.
script-cannot-reverse = Верстак не может развернуть этот итератор. Сначала соберите его в `Vec` через `collect`.
script-endless-loop = Этот цикл не заканчивался, поэтому код остановлен. Система должна завершаться: Bevy снова запустит её в следующем кадре.
script-endless = Код делал слишком много за один кадр и остановлен здесь. Сократите его циклы.
script-recursion = Вызовы ушли слишком глубоко, и код остановлен. Добавьте рекурсивной функции случай без рекурсии или используйте цикл.
script-too-many-entities = Код создал { $count } сущностей и остановлен. Система работает каждый кадр: создавайте их только по событию или удаляйте старые.
script-too-large = Компонент или ресурс вырос примерно до { $count } значений, и код остановлен. Удаляйте из него старое.
script-no-such-entity = К моменту применения команды её сущность уже удалена. Не отправляйте команды сущности после `despawn`.
script-overflow = Это число не помещается в `{ $name }` (от { $least } до { $most }). Проверьте его заранее или возьмите тип шире.
script-division-by-zero = Здесь деление на ноль, и Rust запаниковал бы. Сначала проверьте делитель.
script-out-of-bounds = В списке длиной { $length } нет элемента { $index }. Индексы начинаются с 0, а `get` за концом даёт `None`.
script-unwrap = Здесь нечего было извлекать, и Rust запаниковал бы. Используйте `if let` или `let … else`.
script-panicked = Код запаниковал: { $message }
script-no-arm = Ни один образец не подошёл к значению; rustc такое не принял бы. Добавьте ветку вроде `_ => {"{"}{"}"}` или `else`.
script-dangling = Здесь ссылка на то, чего уже нет; rustc такое не принял бы. Храните копию значения.
script-cannot-copy = Верстак не может передать это значение приложению или получить его. Возьмите другой компонент или скомпилируйте файл.
draft-download = Сохранить как .rs
draft-link = Скопировать ссылку
query-unclosed = Закончите его так: `{ $rest }`.
query-field = Пробный запрос
script-csharp-dot = В Rust то, что принадлежит типу, пишут после `::`. Напишите `{ $path }`.
script-needs-derive = `{ $name }` должен быть вашим типом с `#[derive({ $what })]`.
script-not-added = Никто не добавил `{ $name }` в приложение. Напишите в `plugin`: `app.{ $what }::<{ $name }>();`.
script-observer = У наблюдателя первый параметр — `On<…>`, а добавляют его через `app.add_observer({ $name })`. У других систем `On` не бывает.
script-condition = Условие запуска возвращает `bool` и только читает. На верстаке у него не больше трёх параметров.
script-endless-observers = Наблюдатели без конца вызывали друг друга, и код остановлен. Оборвите эту цепочку.
lesson-back = Попробовать шаг снова
lesson-off-path = Это не входило в шаг, поэтому текст выше может быть уже неверен.
lesson-show = Показать, где это
lesson-continue = Дальше
lesson-step-done = Готово. Посмотрите и идите дальше.
lesson-right = Верно: { $choice }
lesson-passed = Ваш код прошёл все проверочные партии. Попробуйте его на доске и идите дальше.
lesson-not-yet = Пока нет. После `{ $play }` должно быть `{ $fact }`, а значение — `{ $found }`.
lesson-stopped = После `{ $play }` ваш код остановлен в строке { $line }: { $cause }
lesson-answer = Показать решение
lesson-own-code = Вернуть мой код
lesson-twin = В Unity:
lesson-clash = «{ $name }» открывает урок { $number }. Для ссылки на урок { $file } укажите его имя целиком.
lessons-download = Сохранить работу для сдачи
