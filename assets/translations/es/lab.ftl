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
lesson-again = Empezar la lección de nuevo
lesson-leave = Salir de la lección
lesson-fold = Plegar la lección
lesson-unfold = Mostrar la lección
lesson-hint = Pista: { $hint }
lesson-unknown = No existe la lección «{ $lesson }».
lesson-faulty = No se puede usar la lección { $file }: { $cause }
