### Model-translated from crates/ecs_lab/words/en.ftl and ../en/lab.ftl. Corrections are welcome.

lab-title = Laboratorio ECS
lab-close = Cerrar el laboratorio
lab-run = Seguir
lab-pause = Pausa
lab-slow = Lento
lab-back = Atrás
lab-step = Paso
lab-zoom-in = Acercar
lab-zoom-out = Alejar
lab-thousands = { $thousands } { $rest }
lab-more-below = Hay más abajo
lab-and-more = …y { $count } más
lab-dismiss = Vale
lab-cancel = Cancelar

## Tabs

lab-systems = Sistemas
lab-steps = Pasos
lab-entities = Entidades
lab-resources = Recursos
lab-archetypes = Arquetipos
lab-parallel = En paralelo
lab-experiments = Rómpelo
lab-lessons = Lecciones
lab-differences = Pasos y ejecución
lab-more = Más

## Systems

lab-intro-select = Haz clic en un sistema para ver qué lee, qué escribe y su código.
lab-how = Pulsa Pausa, haz clic en una casilla y pulsa Paso para seguir el clic sistema por sistema.
lab-intro-lessons = Empezar con una lección
lab-in-order = Sistemas, en orden de ejecución
lab-no-systems = Aún no se ha ejecutado ningún sistema.
lab-sync-point = aplicar Commands
lab-system = sistema
lab-observer = observador
lab-outside = externo
lab-component = componente
lab-resource = recurso
lab-message = mensaje
lab-just-ran = recién ejecutado
lab-skipped = omitido
lab-failed = falló
lab-runs-next = el siguiente
lab-has-queued = Commands en espera
lab-on = activo
lab-off = apagado
lab-reads = lee
lab-writes = escribe
lab-read-by = lo leen
lab-written-by = lo escriben
lab-about-sync-point = Un punto de sincronización. Aquí se aplican, de una vez, los `Commands` que los sistemas han puesto en cola.
lab-about-exclusive = Recibe todo el `World`: puede leer y escribir cualquier cosa, y se ejecuta solo.
lab-about-commands = También tiene `Commands`, que pueden crear, eliminar, insertar y quitar. Ninguna flecha lo muestra.
lab-about-outside = Está en `{ $schedule }`, así que la pausa no lo detiene.
lab-about-conditions = Solo se ejecuta si lo permiten: { $conditions }.
lab-about-parallel = Podría ejecutarse a la vez que { $systems }.
lab-about-conflicts = Entra en conflicto con { $systems }, y nada dice cuál va primero.
lab-about-component = Entidades con `{ $kind }`: { $count }.
lab-about-observer = Un observador de `{ $event }`. No tiene lugar en el orden: se ejecuta en el momento en que se dispara su evento.
lab-no-source = Para ver aquí el código de { $system }, pasa su archivo a add_source.
lab-twin = La misma tarea en un script de Unity:

## Steps

lab-start = Inicio
lab-by-hand = Editado a mano
lab-next = Siguiente: { $system }
lab-all-off = Todos los sistemas están apagados.
lab-no-steps = Aquí aparecerá cada paso que des.
lab-no-step-yet = No hay ningún paso suyo grabado. Pulsa Pausa y luego Paso.
lab-steps-ago = Pasos desde entonces: { $count }
lab-no-change = Nada cambió.
lab-nothing-queued = Ningún comando en cola cambió nada.
lab-skipped-by-condition = Omitido: su condición `{ $cause }` fue falsa.
lab-skipped-by-parameter = Omitido: no había nada para `{ $cause }`.
lab-step-failed = Falló: { $cause }
lab-step-panicked = Entró en pánico y se ha apagado: { $cause }
lab-applied = Se aplicaron los `Commands` de `{ $system }`:
lab-queued = Sus `Commands` quedaron en cola, y después hicieron esto:
lab-may-have-queued = Los `Commands` que haya dado solo están en cola. Esperan al próximo punto de sincronización.
lab-interference = Durante la pausa, otro schedule cambió { $kinds }. Sin pausa, eso no puede ocurrir en mitad de una pasada.
lab-reads-live = Lee { $kinds }, que la pausa no detiene.
lab-change-count = cambios: { $count }
lab-spawned = creada
lab-despawned = eliminada
lab-added = añadido
lab-removed = quitado
lab-written = escrito
lab-triggered = disparado
lab-with-value = { $verb } como { $value }

## The bar at the foot

lab-running = { $schedule } está en marcha.
lab-paused = { $schedule } está en pausa y el tiempo no corre. Los demás schedules siguen.
lab-how-it-differs = Qué cambia con pasos
lab-rewound = Grabación de un paso anterior. No se puede cambiar.
lab-to-present = Al presente
lab-sandbox = Un experimento. No puntúa ni se guarda.
lab-restore = Volver a la partida
lab-not-restored = Estos no tienen reflexión, así que no se pudieron restaurar: { $kinds }
lab-system-failed = { $system } falló: { $cause }
lab-differs-not = Los pasos ejecutan los sistemas reales en el orden de Bevy. Cada condición se consulta una vez, los `Commands` esperan a su punto de sincronización, y en pausa no corre el tiempo virtual ni caduca ningún mensaje. Esto sí cambia.
lab-differs-schedules = Solo `{ $schedule }` está en pausa. Un schedule que se ejecuta en cada fotograma sigue haciéndolo, incluso entre dos pasos.
lab-differs-states-wait = Ningún estado cambia hasta que empieza la próxima pasada, aunque lo pida otro schedule.
lab-differs-states-go-on = Un cambio de estado surte efecto enseguida, incluso entre dos pasos.
lab-differs-input = El tiempo real y la entrada siguen. Una tecla pulsada entre dos pasos se le escapa a `just_pressed`, y se acumula para un `MessageReader`.
lab-differs-removals = Bevy guarda `RemovedComponents` solo dos fotogramas, así que un sistema paso a paso puede no ver una eliminación.
lab-differs-threads = Los pasos usan un hilo. Con varios, Bevy puede ejecutar al revés dos sistemas sin orden.

## Tables

lab-filter = Filtrar por nombre o componente
lab-entity-count = entidades: { $count }
lab-no-entities = No hay ninguna entidad así.
lab-no-resources = Los sistemas no usan ningún recurso.
lab-absent = no está en el World
lab-not-reflected = sin registrar para reflexión
lab-kept-by-bevy = de esto se encarga Bevy
lab-message-queue = una cola de mensajes
lab-archetypes-are = Las entidades con el mismo conjunto de componentes se guardan juntas. Cada conjunto es un arquetipo.
lab-archetype = Arquetipo { $id } · entidades: { $count }
lab-stages = Qué podría ejecutarse a la vez
lab-stages-are = Los sistemas de una fila no tienen orden entre sí, y ninguno escribe lo que usa otro. Con hilos, Bevy puede ejecutarlos juntos.
lab-conflicts = Conflictos sin orden
lab-conflicts-are = En cada par, uno escribe lo que usa el otro, y nada dice cuál va primero. Bevy elige, y la próxima vez puede elegir distinto.
lab-no-conflicts = No hay ninguno: siempre que un sistema escribe lo que usa otro, los dos tienen un orden.
lab-conflict = `{ $first }` y `{ $second }`, por { $kinds }

## Break it

lab-break-systems = Los sistemas
lab-break-entity = Una entidad
lab-break-resources = Los recursos
lab-earlier = Ejecutar { $system } antes
lab-later = Ejecutar { $system } después
lab-choose-entity = elegir otra
lab-add-component = Añadir componente
lab-insertable = Estos están registrados con #[reflect(Component)].
lab-add = Añadir { $kind }
lab-remove = Quitar { $kind }
lab-push = Añadir elemento
lab-push-to = Añadir un elemento a { $kind }
lab-spawn = Crear una vacía
lab-copy = Crear una copia
lab-despawn = Eliminarla
lab-bad-value = «{ $text }» no es un { $kind }: { $cause }
lab-cannot-edit = No se puede: la reflexión no sabe crear ni copiar un valor así.
lab-entity-gone = Esa entidad ha sido eliminada.
lab-own-ancestor = Una entidad no puede ser su propio antepasado.

## Lessons

lesson-done = hecha
lesson-complete = Lección terminada.
lesson-next = Siguiente
lesson-all = Todas las lecciones
lesson-again = Repetir paso
lesson-leave = Salir de la lección
lesson-fold = Plegar la lección
lesson-unfold = Mostrar la lección
lesson-hint = Pista: { $hint }
lesson-unknown = No existe la lección «{ $lesson }».
lesson-faulty = No se puede usar la lección { $file }: { $cause }

## The workbench

lab-workbench = Taller
workbench-query = Consulta
workbench-code = Código
workbench-drafts = Borradores
workbench-run = Ejecutar
workbench-stop = Detener
workbench-editor = Código Rust
workbench-keys = Tab sangra, Esc sale del editor y Ctrl+Intro ejecuta.
workbench-interpreter = Esto es un intérprete de una parte de Rust. El compilador, rustc, es más estricto.
workbench-running = Tu código está en marcha.
workbench-edited = Sigue en marcha el código anterior. Ejecuta de nuevo para probar tus cambios.
workbench-received = Este código viene de fuera. No hace nada hasta que lo ejecutes.
workbench-fault = Línea { $line }: { $cause }
workbench-copy = Copiar el código
workbench-this-draft = El borrador abierto
workbench-your-drafts = Tus borradores. Para borrar uno, vacíalo.
workbench-examples = Empieza otro a partir de un ejemplo
workbench-subset = Puedes escribir structs, enums, constantes, funciones y un `plugin`: componentes, recursos, mensajes, observadores, estados y los sistemas que los usan. No hay traits, bloques `impl` ni genéricos, ni comprobación de préstamos.
query-count = Entidades que coinciden: { $count } de { $all }
query-matches = coincide
query-verdict = Por qué no
query-from-now = Contar cambios desde ahora
query-is-no-query = Empieza con `Query<`, nombra los componentes y termina con `>`.
query-lacks = no tiene { $name }
query-has = tiene { $name }
query-unchanged = { $name } no ha cambiado
query-not-new = { $name } no es nuevo
query-none-of = no cumple nada de Or

## Faults in a script

script-too-long = El archivo pasa de 64 KiB. Acórtalo.
script-too-deep = Esto está demasiado anidado, o tiene demasiadas partes, para el taller. Divídelo o quita algo.
script-too-many-types = En el taller caben { $count } tipos tuyos con `#[derive({ $name })]`. Quita alguno.
script-unbalanced = Aquí hay un paréntesis, una comilla o un comentario sin pareja, o un carácter ajeno a Rust. Comprueba que todo lo que se abre se cierra.
script-syntax = Esto aún no es Rust ({ $cause }). Mira si aquí o justo antes falta un `;`, una `,` o un paréntesis.
script-csharp = `{ $word }` es C#. En Rust se escribe `{ $rust }`.
script-unsupported = `{ $what }` queda fuera de la parte de Rust que ejecuta el taller. Escríbelo de otra forma, o copia el archivo y compílalo.
script-unknown = El taller no conoce aquí ningún `{ $name }`. Revisa cómo se escribe, o decláralo.
script-misspelt = El taller no conoce aquí ningún `{ $name }`. ¿Querías decir `{ $similar }`?
script-twice = `{ $name }` aparece dos veces. Quita uno o cámbiale el nombre.
script-no-plugin = El archivo necesita `pub fn plugin(app: &mut App)`, que añade sus sistemas.
script-nothing-added = `plugin` no añade ningún sistema, así que nada se ejecutaría. Escribe dentro `app.add_systems({ $schedule }, { $name });`.
script-wrong-schedule = Añádelo a `{ $schedule }`. Es el único schedule que ejecuta el taller.
script-systems-tuple = `add_systems` recibe un schedule y un sistema o una tupla: `app.add_systems({ $schedule }, (first, second))`.
script-added-twice = `{ $name }` se añade dos veces, y el taller añade cada sistema una sola. Quita una.
script-system-returns = `{ $name }` devuelve un valor que el schedule no puede usar. Escríbelo en un recurso o un componente.
script-no-such-set = No hay ningún conjunto ni sistema tuyo llamado `{ $name }`. Ordénalo respecto a tus sistemas, o a: { $sets }.
script-cycle = Este orden es un ciclo: `{ $name }` tendría que ir antes y después de lo mismo. Quita un `before` o un `after`.
script-not-a-parameter = Bevy no puede darle un `{ $name }` a un sistema. Pídelo como `{ $parameter }`.
script-never-asked = Un sistema solo tiene lo que pide su firma, y `{ $name }` no está. Añade el parámetro `{ $parameter }`.
script-no-ampersand = Una consulta toma prestados sus componentes. Escribe `&{ $name }` para leerlo, o `&mut { $name }` para escribirlo.
script-needless-ampersand = Aquí un componente se nombra solo por su tipo, como en `With<{ $name }>`, sin `&`.
script-no-tuple = Varias cosas van juntas entre paréntesis, como tupla: `Query<(&A, &B), (With<C>, Without<D>)>` y `Or<(With<C>, With<D>)>`.
script-filter-as-data = `{ $name }` es un filtro. Va después de los datos, como en `Query<Entity, { $name }>`.
script-not-a-filter = La segunda parte de una consulta es su filtro. Escribe ahí `With<{ $name }>`, o pon `&{ $name }` en una tupla con los datos.
script-twice-in-query = Esta consulta tiene `{ $name }` dos veces y puede escribirlo. Deja solo el `&mut`: también lee.
script-conflict = Esta consulta y otra anterior podrían llegar al mismo `{ $name }`, y una lo escribe. Únelas, o sepáralas con `With` y `Without`.
script-resource-twice = `{ $name }` se pide dos veces. Deja un solo `ResMut<{ $name }>`: también lee.
script-is-a-resource = `{ $name }` es un recurso. Pídelo con `Res<{ $name }>` o `ResMut<{ $name }>`.
script-is-a-component = `{ $name }` es un componente. Pídelo con `Query<&{ $name }>`.
script-not-a-component = `{ $name }` no es un componente. Un tipo tuyo pasa a serlo con `#[derive(Component)]`.
script-not-a-resource = `{ $name }` no es un recurso. Un tipo tuyo pasa a serlo con `#[derive(Resource)]`.
script-no-resource = Nada ha puesto un `{ $name }` en el World. Escribe `app.init_resource::<{ $name }>();` en `plugin`.
script-read-only = El taller solo deja leer `{ $name }`. Pídelo con `&` o `Res`.
script-preludes-result = `Result` a secas es el tipo propio de Rust. Para el recurso de esta app, escribe `{ $path }`.
script-through-ref = Un `&{ $name }` solo se puede leer. Para escribir, pide `&mut { $name }` y recorre la consulta con `&mut`.
script-through-res = Un `Res<{ $name }>` solo se puede leer. Para escribir, pide `ResMut<{ $name }>` y pon `mut` antes de su nombre.
script-not-mut = `{ $name }` no se puede cambiar si no se declara como `mut { $name }`.
script-mismatch = El taller esperaba aquí `{ $expected }` y encontró `{ $found }`. Ajusta uno al otro.
script-needs-star = Esto es `{ $found }` donde se espera `{ $expected }`. Pon `*` ante una referencia para llegar a su valor, o `&` ante un valor para prestarlo.
script-needs-cast = Rust nunca convierte un número por sí solo. Esto es `{ $found }`: escribe detrás `as { $expected }`.
script-cannot-cast = El taller no puede convertir así `{ $found }` en `{ $expected }`. Usa `as` entre números y `match` para lo demás.
script-lacks = En el taller, `{ $name }` no tiene `{ $what }`. Usa aquí un valor de otro tipo.
script-no-default = `{ $name }` no tiene valor por defecto. Pon `#[derive(Default)]` en un tipo tuyo, o escribe el valor entero.
script-no-display = `{"{"}{"}"}` no puede imprimir `{ $name }`. Escribe `{"{"}:?{"}"}`, y `*` ante un `Res` o un `Mut`.
script-annotate = El taller no puede deducir aquí el tipo. Escríbelo, como en `let total: u32 = 0;`.
script-type-arguments = Esto necesita un tipo entre ángulos: `{ $name }<…>`.
script-recursive-type = `{ $name }` se contiene a sí mismo, o contiene un tipo que lo hace, y el taller no lo permite. Guarda un `Entity` o un índice.
script-no-field = `{ $owner }` no tiene un campo `{ $name }` que el taller conozca. Revisa el nombre. Un método lleva `()` detrás.
script-no-method = `{ $owner }` no tiene el método `{ $name }` en la parte de Rust que ejecuta el taller. Revisa el nombre, o usa un bucle o un `match`.
script-missing-field = El campo `{ $name }` también necesita un valor.
script-not-called = `{ $name }` necesita detrás sus argumentos o sus campos: `{ $name }(…)` o `{ $name } {"{"} … {"}"}`.
script-not-a-pointer = Esto ya es un `{ $name }`, y no una referencia. Quita el `*`.
script-argument-count = Aquí el número de valores debe ser { $expected }, y es { $found }.
script-pattern-parts = Este patrón tiene { $count } partes y el valor es `{ $found }`. Pon un nombre por cada parte.
script-alternatives = Cada lado de un `|` debe nombrar las mismas variables.
script-else-must-leave = El `else` de un `let` debe salir. Termínalo con `return`, `continue` o `break`.
script-format-string = Empieza con un texto entre comillas con un `{"{"}{"}"}` por valor: `println!("{"{"}{"}"} piezas", count)`.
script-kept-iterator = El taller no puede guardar un iterador o un cierre dentro de otro valor. Úsalo donde se crea, o haz `collect`.
script-cannot-reverse = El taller no puede invertir este iterador. Haz antes `collect` a un `Vec`.
script-endless-loop = Este bucle no terminaba, así que se detuvo el código. Un sistema debe acabar: Bevy lo vuelve a ejecutar en el siguiente fotograma.
script-endless = El código hacía demasiado para un fotograma y se detuvo aquí. Acorta sus bucles.
script-recursion = Aquí las llamadas se anidaron demasiado y se detuvo el código. Da a la función recursiva un caso que no se llame a sí mismo, o usa un bucle.
script-too-many-entities = El código había creado { $count } entidades y se detuvo. Un sistema se ejecuta en cada fotograma: crea solo cuando pase algo, o destruye también.
script-too-large = Un componente o un recurso pasó de unos { $count } valores y se detuvo el código. Quítale los elementos viejos.
script-no-such-entity = Cuando se aplicó este comando, su entidad ya no existía. No envíes comandos a una entidad tras su `despawn`.
script-overflow = Este número no cabe en `{ $name }`, que va de { $least } a { $most }. Compruébalo antes o usa un tipo más amplio.
script-division-by-zero = Esto divide por cero, y Rust entra en pánico. Comprueba antes el divisor.
script-out-of-bounds = No hay elemento { $index } en una lista de { $length }. Los índices empiezan en 0, y `get` da `None` más allá del final.
script-unwrap = Aquí no había nada que desenvolver, y Rust entra en pánico. Usa `if let` o `let … else`.
script-panicked = El código entró en pánico: { $message }
script-no-arm = Ningún patrón encaja aquí con el valor, y rustc lo rechazaría. Añade una rama como `_ => {"{"}{"}"}`, o un `else`.
script-dangling = Esto usa una referencia a algo que ya no existe, y rustc lo rechazaría. Guarda una copia del valor.
script-cannot-copy = El taller no puede copiar este valor desde la app o hacia ella. Usa otro componente, o copia el archivo y compílalo.
draft-download = Guardar como .rs
draft-link = Copiar un enlace
query-unclosed = Termínala con `{ $rest }`.
query-field = Consulta de prueba
script-csharp-dot = En Rust, lo que pertenece a un tipo va tras `::`. Escribe `{ $path }`.
script-needs-derive = `{ $name }` debe ser un tipo tuyo con `#[derive({ $what })]`.
script-not-added = Nada ha añadido `{ $name }` a la app. Escribe `app.{ $what }::<{ $name }>();` en `plugin`.
script-observer = Un observador tiene `On<…>` como primer parámetro y se añade con `app.add_observer({ $name })`. Ningún otro sistema lleva `On`.
script-condition = Una condición de ejecución devuelve `bool` y solo lee. En el taller tiene como mucho tres parámetros.
script-endless-observers = Los observadores no dejaban de dispararse entre sí y se detuvo el código. Pon fin a la cadena.
lesson-back = Volver a intentar el paso
lesson-off-path = Eso no era parte de este paso, así que lo de arriba puede que ya no valga.
lesson-show = Muéstrame dónde
lesson-continue = Continuar
lesson-step-done = Hecho. Míralo y sigue.
lesson-right = Correcto: { $choice }
lesson-passed = Tu código superó todas las partidas de prueba. Pruébalo en el tablero y sigue.
lesson-not-yet = Aún no. Tras `{ $play }` debería cumplirse `{ $fact }`, pero el valor es `{ $found }`.
lesson-stopped = Tras `{ $play }`, tu código se detuvo en la línea { $line }: { $cause }
lesson-answer = Ver una solución
lesson-own-code = Volver a mi código
lesson-twin = En Unity:
lesson-clash = «{ $name }» abre la lección { $number }. Para enlazar la lección { $file }, escribe su nombre completo.
lessons-download = Guardar mi trabajo para entregarlo
