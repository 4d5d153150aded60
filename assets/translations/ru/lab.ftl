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
lesson-again = Начать урок сначала
lesson-leave = Выйти из урока
lesson-fold = Свернуть урок
lesson-unfold = Показать урок
lesson-hint = Подсказка: { $hint }
lesson-unknown = Урока «{ $lesson }» нет.
lesson-faulty = Урок { $file } нельзя использовать: { $cause }
