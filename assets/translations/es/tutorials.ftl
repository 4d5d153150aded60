### Model-translated from ../en/tutorials.ftl. Corrections are welcome.

tutorial-rust1-title = Rust para programadores de C#: valores
tutorial-rust1-end = Ya conoces `mut`, los structs, las referencias y los movimientos. Un sistema de Bevy es una función cuyos parámetros se parecen mucho a las referencias, así que su primera línea dice qué lee y qué puede cambiar.

tutorial-rust1-1-title = Variables
tutorial-rust1-1 = Este programa debería sumar los números del 1 al 5. Ejecútalo, lee el error y corrígelo.
tutorial-rust1-1-about-1 = `let` declara una variable, igual que `var`. La variable no puede cambiar nunca, salvo que la declares con `let mut`.
tutorial-rust1-1-about-2 = `for` es el `foreach` de C#, y `1..=5` son los números del 1 al 5. Sin el `=`, el último queda fuera. `println!` imprime una línea y sustituye cada nombre entre llaves por su valor.
tutorial-rust1-1-hint-1 = ¿Qué variable cambia después de declararse?
tutorial-rust1-1-hint-2 = Escribe `let mut total = 0;`.

tutorial-rust1-2-title = Structs
tutorial-rust1-2 = Mueve la ficha una columna a la derecha y suma 10 a la puntuación, antes de que se impriman.
tutorial-rust1-2-about-1 = Un struct guarda datos y no hereda nada. El tipo va después del nombre, como en `row: u32`. `u32` es el `uint` de C#, `i32` es `int`, `f32` es `float` y `usize` es el tipo de un índice.
tutorial-rust1-2-about-2 = Un struct de tupla, como `Score(u32)`, tiene campos sin nombre. Van numerados, así que el primero es `score.0`. Muchos componentes y recursos son structs de tupla.
tutorial-rust1-2-hint-1 = Rust no tiene `++`, así que usa `+=`. Para cambiar un campo, necesitas una variable que sea `mut`.
tutorial-rust1-2-hint-2 = Declara las dos con `let mut`. Luego escribe `piece.column += 1;` y `score.0 += 10;`.

tutorial-rust1-3-title = Referencias
tutorial-rust1-3 = `pass_turn` solo cambia su propia copia del número. Haz que cambie el `turn` de `main`.
tutorial-rust1-3-about-1 = `&x` presta un valor para leerlo, como el `in` de C#. `&mut x` lo presta para cambiarlo, como `ref`. El signo se escribe dos veces: en el tipo del parámetro, como en `&u32`, y en la llamada.
tutorial-rust1-3-about-2 = Una referencia no es el valor mismo. Escribe `*` delante para leer o sustituir el valor al que apunta, como hace `announce`. Con un `.` no hace falta `*`.
tutorial-rust1-3-hint-1 = `announce` muestra los tres sitios: el tipo del parámetro, el `*` del cuerpo y la llamada. Tu función necesita `&mut` donde esa tiene `&`.
tutorial-rust1-3-hint-2 = El parámetro es `turn: &mut u32`, el cuerpo es `*turn = 3 - *turn;` y la llamada es `pass_turn(&mut turn);`.

tutorial-rust1-4-title = Mover valores
tutorial-rust1-4 = Rust rechaza la segunda llamada a `greet`. Corrige el programa para que salude a Ana dos veces.
tutorial-rust1-4-about-1 = Rust no tiene recolector de basura, así que cada valor tiene un solo dueño. Pasar un valor a una función lo mueve allí, y la variable anterior ya no se puede usar.
tutorial-rust1-4-about-2 = Los números, en cambio, se copian, igual que un tipo con `#[derive(Clone, Copy)]`. Para conservar cualquier otro valor, préstalo con `&` o pasa una copia hecha con `.clone()`.
tutorial-rust1-4-hint-1 = `greet` solo lee el jugador, así que no necesita ser su dueño.
tutorial-rust1-4-hint-2 = Cambia el parámetro a `player: &Player` y llama a `greet(&ana);` las dos veces.

tutorial-rust2-title = Rust para programadores de C#: decisiones
tutorial-rust2-end = Con este Rust basta para las tareas y los ejercicios que siguen. Una consulta de Bevy se usa casi como ese array: con `for`, o con `.iter()` y un cierre.

tutorial-rust2-1-title = Enums y match
tutorial-rust2-1 = Haz que `symbol` dé una O para el segundo jugador.
tutorial-rust2-1-about-1 = Los valores de un enum se llaman variantes y se escriben con `::`. `match` es un `switch` que da un valor y debe cubrir todas las variantes. `_` representa todas las demás.
tutorial-rust2-1-about-2 = Una función devuelve su última expresión, si no lleva `;` detrás. `#[derive(…)]` escribe código estándar para un tipo. Por ejemplo, `PartialEq` permite compararlo con `==`.
tutorial-rust2-1-hint-1 = Ejecuta el código. El error nombra la variante que le falta al `match`.
tutorial-rust2-1-hint-2 = Añade la línea `Owner::Player2 => 'O',` al `match`.

tutorial-rust2-2-title = Option
tutorial-rust2-2 = Haz que `report` imprima `Player 2 wins` cuando gane el jugador 2, y `No winner` cuando no haya ganador.
tutorial-rust2-2-about-1 = Rust no tiene `null`. Un valor que puede faltar es un `Option`, un enum con dos variantes: `Some(value)` y `None`.
tutorial-rust2-2-about-2 = Para llegar al valor, usa un `match` con una rama para cada variante. En la rama `Some(name) => …`, el valor tiene ese nombre. Para una sola variante, `if let Some(name) = option` es más corto y puede llevar un `else`.
tutorial-rust2-2-hint-1 = Escribe un `match winner` con dos ramas, y haz que cada una llame a `println!`.
tutorial-rust2-2-hint-2 = Las ramas son `Some(player) => println!("Player {"{"}player{"}"} wins"),` y `None => println!("No winner"),`.

tutorial-rust2-3-title = Cierres
tutorial-rust2-3 = El programa cuenta las casillas vacías. Haz que cuente también las del jugador que indica `turn`.
tutorial-rust2-3-about-1 = `|x| x + 1` es un cierre (closure), que en C# se escribe `x => x + 1`. Puede usar las variables que lo rodean.
tutorial-rust2-3-about-2 = `.iter()` empieza una cadena como las de LINQ: `filter` es `Where`, `map` es `Select`, y `any`, `all` y `count` conservan su nombre. `iter` presta cada elemento y `filter` lo vuelve a prestar, así que el cierre necesita dos asteriscos.
tutorial-rust2-3-hint-1 = Copia la línea que cuenta las casillas vacías y cambia con qué se compara cada casilla.
tutorial-rust2-3-hint-2 = Escribe `let mine = cells.iter().filter(|cell| **cell == turn).count();`.

tutorial-part3-title = Tres en raya desde un archivo vacío
tutorial-part3-end = Has escrito un juego en modo inmediato sobre ECS, con código real de Bevy. En Borradores puedes copiar un enlace para jugarlo, o guardarlo como proyecto de Cargo para compilarlo en casa.

tutorial-part3-1-title = Una ventana y un botón
tutorial-part3-1 = Escribe un programa que muestre un botón e imprima una línea cada vez que se haga clic en él.
tutorial-part3-1-about-1 = El archivo está vacío. Su `fn main` debe crear una `App`, darle los `DefaultPlugins` de Bevy y `EguiPlugin::default()`, añadir tus sistemas y ejecutarla con `run`. egui solo dibuja si un sistema de `Startup` ha creado una `Camera2d`.
tutorial-part3-1-about-2 = Un sistema del schedule `EguiPrimaryContextPass` es tu `OnGUI`. Recibe `EguiContexts` y muestra una `egui::Window`. La pestaña Referencia enumera todas las funciones que puedes usar.
tutorial-part3-1-hint-1 = Empieza con `use bevy::prelude::*;` y `use bevy_egui::*;`. Necesitas tres funciones: `main`, una que cree la cámara y otra que dibuje.
tutorial-part3-1-hint-2 = En `main`, encadena las llamadas: `App::new()`, `.add_plugins((…, …))`, un `.add_systems(schedule, function)` por cada sistema y `.run();`. El primer sistema recibe `mut commands: Commands`.
tutorial-part3-1-hint-3 = El otro es `fn draw(mut contexts: EguiContexts) -> Result`, y su última línea es `Ok(())`. `contexts.ctx_mut()?` da el contexto de egui. El `?` sale antes de la función si no hay ninguno.
tutorial-part3-1-hint-4 = `egui::Window::new("A title").show(context, |ui| {"{"} … {"}"});` dibuja una ventana. Entre esas llaves, `ui.button("A text").clicked()` es verdadero en el fotograma del clic.

tutorial-part3-2-title = Nueve casillas
tutorial-part3-2 = Al empezar el juego, crea nueve entidades. Cada una tiene un componente llamado `Owner`, que dice que nadie la ha ocupado aún.
tutorial-part3-2-about-1 = Estas entidades sustituyen al array. Un `Owner` debe poder decir tres cosas: nadie, jugador 1 o jugador 2. Una consulta da sus entidades sin un orden fijo, así que cada casilla necesita saber también su posición en el tablero.
tutorial-part3-2-about-2 = Todavía no se dibuja nada nuevo. Ejecuta el código y busca tus entidades en la pestaña Laboratorio.
tutorial-part3-2-hint-1 = Un componente es un struct o un enum con `#[derive(Component)]`. A `Owner` le va bien un enum. Deriva también `Clone`, `Copy` y `PartialEq`, para poder copiarlo y compararlo.
tutorial-part3-2-hint-2 = Dale a la posición su propio componente, con una fila y una columna o con un número del 0 al 8.
tutorial-part3-2-hint-3 = En tu sistema de `Startup`, haz un bucle con `for index in 0..9`. `commands.spawn((first, second));` crea una entidad con dos componentes.

tutorial-part3-3-title = La cuadrícula
tutorial-part3-3 = Dibuja las casillas como tres filas de tres botones. Cada botón muestra el `Owner` de su casilla, que lees de una consulta.
tutorial-part3-3-about-1 = Como en `OnGUI`, ningún botón se conserva entre fotogramas. Vuelves a dibujar los nueve en cada fotograma, a partir de los datos. Un clic aún no tiene que hacer nada, y puedes quitar el primer botón.
tutorial-part3-3-hint-1 = Dale a tu sistema de dibujo una `Query` de la posición y el `Owner`. Un `match` puede convertir un `Owner` en un texto.
tutorial-part3-3-hint-2 = Recorre primero la consulta y copia cada `Owner` a un array de nueve, en la posición de su casilla. Luego dibuja a partir de ese array.
tutorial-part3-3-hint-3 = `ui.horizontal(|ui| {"{"} … {"}"});` pone su contenido en una fila, así que llámalo en un bucle. `ui.add_sized([48.0, 48.0], egui::Button::new(text))` dibuja un botón cuadrado.

tutorial-part3-4-title = Turno y jugada
tutorial-part3-4 = Un clic en una casilla vacía se la da al jugador al que le toca y pasa el turno. Guarda ese jugador en un recurso llamado `Turn`.
tutorial-part3-4-about-1 = En `OnGUI`, el `if` del botón hace la jugada en el acto. Aquí el sistema de dibujo solo anota el clic. Un segundo sistema, `placement`, contiene la regla y no dibuja nada.
tutorial-part3-4-hint-1 = Los dos sistemas pueden compartir un recurso, como `Clicked(Option<usize>)`. El sistema de dibujo escribe en él la posición de la casilla.
tutorial-part3-4-hint-2 = Un recurso deriva `Resource`, y `main` lo añade con `.insert_resource(value)`. Un sistema lo lee con `Res` o lo cambia con `ResMut`.
tutorial-part3-4-hint-3 = Añade `placement` a `Update`. `clicked.0.take()` da el `Option` y deja `None` en su lugar, así que cada clic se usa una vez. Luego recorre una consulta con `&mut Owner` y cambia la casilla pulsada solo si no es de nadie.

tutorial-part3-5-title = El resultado
tutorial-part3-5 = Guarda el resultado en un recurso: 0 mientras sigue la partida, 1 o 2 para el ganador y 3 para un empate. Muéstralo en pantalla y no permitas jugadas tras el final.
tutorial-part3-5-about-1 = Bevy ya tiene un tipo llamado `Result`, así que dale al tuyo un nombre más largo que contenga esa palabra, como `GameResult`. Puede guardar el número o ser un enum. El jugador 1 es el que juega primero.
tutorial-part3-5-about-2 = Nadie llama a un sistema, así que `check()` no puede devolver su respuesta. Se convierte en un sistema que lee las casillas y escribe el recurso.
tutorial-part3-5-hint-1 = Copia los dueños a un array, como hace el sistema de dibujo. Hay ocho líneas, y una constante puede enumerar las tres posiciones de cada una.
tutorial-part3-5-hint-2 = Una línea gana si sus tres casillas son del mismo dueño y no están vacías. Busca una victoria antes que un empate, porque la última jugada puede llenar el tablero y ganar a la vez.
tutorial-part3-5-hint-3 = Añade los sistemas como `(placement, result_check).chain()`, para que se ejecuten en ese orden. `placement` lee el resultado y sale enseguida si no es 0.

tutorial-part3-6-title = Reiniciar
tutorial-part3-6 = Añade un botón con el texto `Reset`. En cualquier momento, vacía el tablero y empieza una partida nueva, en la que juega primero el jugador 1.
tutorial-part3-6-about-1 = Todo el estado del juego está en sus componentes y recursos. Así que, para una partida nueva, basta con dar a cada uno su valor inicial.
tutorial-part3-6-hint-1 = Haz lo mismo que con una casilla: el botón anota el clic y otro sistema actúa.
tutorial-part3-6-hint-2 = Ese sistema tiene que restaurar tres cosas: cada `Owner`, el `Turn` y el resultado. También debe olvidar el clic, o reiniciará la partida en cada fotograma.

tutorial-part3-7-title = Una regla propia
tutorial-part3-7 = Cambia cómo transcurre la partida con una regla que te inventes. Debe seguir siendo jugable, y Reset debe seguir funcionando.
tutorial-part3-7-about-1 = Por ejemplo: la primera jugada no puede ocupar el centro. O quien hace una línea pierde. O cada jugador tiene solo tres fichas, y la más antigua desaparece. O quien espera cinco segundos pierde el turno.
tutorial-part3-7-about-2 = Intenta añadirla como un único sistema nuevo, sin tocar los demás. Las comprobaciones juegan varias partidas, esperan y pulsan los demás botones que haya, hasta que algo difiere del juego normal.
tutorial-part3-7-hint-1 = Un sistema que se ejecuta antes de `placement` puede prohibir una jugada borrando el clic anotado.
tutorial-part3-7-hint-2 = Un sistema que se ejecuta después de `placement` puede cambiar el tablero. Puede encontrar la ficha nueva con `Changed<Owner>` y tomar notas en un recurso propio.

tutorial-debugging-title = ¿Quién cambió esto?
tutorial-debugging-end = En ECS cualquier sistema puede escribir cualquier dato, así que un error suele estar lejos de donde se nota. Vigila el valor que está mal y el laboratorio te dirá el sistema. También sirve en tu propio juego.

tutorial-debugging-1-title = Vigila un recurso
tutorial-debugging-1 = La puntuación solo debería crecer, pero de vez en cuando cae a 0. Encuentra el sistema que lo hace y arréglalo.
tutorial-debugging-1-about-1 = No leas todo el archivo. Ejecútalo, abre la pestaña Laboratorio, luego Vigilar, que puede estar en Más, y elige `Score`. El juego sigue a toda velocidad y el laboratorio muestra cada cambio con el sistema que lo hizo.
tutorial-debugging-1-hint-1 = Espera a que la cesta pierda una estrella. El cambio más reciente está al principio de la lista.
tutorial-debugging-1-hint-2 = Lee los parámetros de `count_misses`. Lo que Bevy entrega a un parámetro depende de su tipo, no de su nombre.

tutorial-debugging-2-title = Pausa en un valor
tutorial-debugging-2 = A veces la cesta salta de la derecha del campo al extremo izquierdo. Encuentra el sistema que lo hace y arréglalo.
tutorial-debugging-2-about-1 = Vigila la `Position` de la cesta. Cambia en cada fotograma, así que el único cambio malo se pierde pronto en la lista. Un punto de interrupción lo atrapa.
tutorial-debugging-2-about-2 = La cesta nunca se dirige más a la izquierda de -35. En «Pausar cuando sea», escribe `< -40` y pulsa Intro. El juego se detendrá justo después del sistema que lo haga cierto.
tutorial-debugging-2-hint-1 = Pulsa ese sistema en la lista y abre Entidades. Las filas resaltadas son las que coinciden con su consulta.
tutorial-debugging-2-hint-2 = `wrap_around` es para las nubes, pero `Without<Star>` también coincide con la cesta. Pide `With<Cloud>`.

tutorial-assignment-title = Un juego propio
tutorial-assignment-end = Tu juego tiene las partes que pide el trabajo. Para tu informe, copia el Resumen de la pestaña Laboratorio. En Borradores puedes copiar un enlace para jugarlo, o guardarlo como proyecto de Cargo.

tutorial-assignment-1-title = El trabajo
tutorial-assignment-1 = Crea un juego pequeño, distinto del tres en raya, con una interfaz solo en modo inmediato y basado en las ideas de ECS. También vale una calculadora o una simulación como el juego de la vida.
tutorial-assignment-1-about-1 = Usa un solo archivo, de unas 100 a 300 líneas. Tres de los ejemplos de Borradores son juegos terminados que puedes leer. Entrega el archivo, un enlace para jugarlo y un informe de una página. Vale 10 puntos.
tutorial-assignment-1-about-2 = Funciona (3 puntos). Se puede jugar hasta el final, dice cómo ha terminado y puede empezar de nuevo. Un clic equivocado no estropea nada.
tutorial-assignment-1-about-3 = Datos (2 puntos). Las cosas del juego son entidades con componentes, y aquello de lo que el juego tiene solo uno es un recurso.
tutorial-assignment-1-about-4 = Sistemas (2 puntos). Cada regla es un sistema pequeño que no dibuja nada, y su orden se indica donde importa.
tutorial-assignment-1-about-5 = Modo inmediato (2 puntos). La pantalla se dibuja a partir de los datos en cada fotograma, y el código de dibujo solo anota lo que pide el jugador.
tutorial-assignment-1-about-6 = Informe (1 punto). Incluye el Resumen del laboratorio y dice dónde ayudó ECS y dónde no. Las comprobaciones de abajo solo buscan las partes. La nota la pone un profesor.
tutorial-assignment-1-hint-1 = Algunos juegos del tamaño adecuado: buscaminas, parejas, el puzle del 15, nim, la serpiente, golpea al topo y reversi.
tutorial-assignment-1-hint-2 = Antes de escribir código, haz una lista de las cosas de tu juego, los datos de cada una y las reglas. Esas son tus entidades, componentes y sistemas.
tutorial-assignment-1-hint-3 = Sigue el orden del tutorial anterior: crea las entidades, dibújalas, añade las reglas de una en una, y luego el final y Reset. Ejecuta el código tras cada paso.

## What each check looks for.

check-prints = Imprime { $lines }
check-runs = El programa arranca y sigue en marcha
check-button = Muestra un botón
check-click-prints = Imprime una línea con cada clic, y en ningún otro momento
check-nine-owners = Nueve entidades tienen un `Owner`
check-still-nine = Un segundo después siguen siendo nueve
check-grid = Muestra tres filas de tres botones
check-query = Un sistema lee `Owner` mediante una consulta
check-turn = Hay un recurso `Turn`, y cada jugada lo cambia
check-moves = Cada clic ocupa su propia casilla, para cada jugador por turnos
check-marks = Las fichas de los dos jugadores se ven distintas
check-taken = Un clic en una casilla ocupada no cambia nada
check-rule-system = Las jugadas las hace un sistema que no dibuja nada
check-ongoing = El resultado es 0 mientras sigue la partida
check-lines = Cada una de las ocho líneas gana
check-draw = Un tablero lleno es un empate, salvo que tenga una línea
check-endings = El resultado y la pantalla distinguen los tres finales
check-after-end = No se hace ninguna jugada tras el final
check-reset = Reset empieza una partida nueva en mitad de otra
check-reset-after-end = Reset empieza una partida nueva tras el final
check-playable = Todavía se puede hacer una primera jugada
check-own-rule = Alguna partida transcurre de otro modo que en el tres en raya normal
check-any-clicks = Ningún clic detiene el programa
check-draws = Dibuja algo con egui
check-components = Varias entidades tienen componentes tuyos
check-resource = Tiene un recurso o un estado tuyo
check-two-rules = Al menos dos sistemas contienen reglas y no dibujan nada

## Why a check has failed. A cell is given as its row and column, which count from 1.

failed-printed = Imprimió { $lines }.
failed-printed-nothing = No imprimió nada.
failed-ended = El programa ha terminado. Su `main` necesita `DefaultPlugins` y debe acabar con `.run()`.
failed-too-slow = Tu código tarda demasiado para poder comprobarlo. Busca algún trabajo pesado que repita en cada fotograma.
failed-no-button = No hay ningún botón en pantalla. Dibújalo en un sistema de `EguiPrimaryContextPass`.
failed-prints-unasked = Imprimió una línea sin que se hiciera clic en nada.
failed-click-silent = Un clic en el botón no imprimió nada.
failed-owner-count = El número de entidades con un `Owner` es { $count }.
failed-no-grid = Los botones no forman tres filas de tres. El número de botones es { $count }.
failed-no-query = Tras el arranque, ningún sistema tiene una `Query` que obtenga `Owner`.
failed-no-resource = No hay ningún recurso con `{ $name }` en su nombre. ¿Lo ha añadido `main`?
failed-turn-same = Tras la jugada en la fila { $row }, columna { $column }, `Turn` sigue siendo `{ $value }`.
failed-move-nothing = Un clic en la casilla vacía de la fila { $row }, columna { $column } no cambió ningún `Owner`.
failed-move-many = Un clic en la fila { $row }, columna { $column } cambió { $count } dueños, y debería cambiar uno.
failed-move-other = Un clic en la fila { $row }, columna { $column } cambió el `Owner` de una casilla que ya estaba ocupada.
failed-move-unseen = Un clic en la fila { $row }, columna { $column } cambió un `Owner`, pero ese botón se ve igual que antes.
failed-move-player = La jugada en la fila { $row }, columna { $column } era del jugador { $player }, pero el `Owner` de la casilla pasó a ser `{ $value }`.
failed-marks-same = Las dos primeras jugadas son de jugadores distintos, y sus botones se ven iguales.
failed-taken = Un segundo clic en la fila { $row }, columna { $column } cambió un `Owner` o el `Turn`.
failed-rule-draws = En tu código, solo el sistema que dibuja escribe `Owner`. Lleva la regla a un sistema propio.
failed-result = El resultado debería ser ahora { $expected }, pero es `{ $value }`.
failed-result-same = Dos finales distintos dan el mismo resultado, `{ $value }`.
failed-result-unseen = Aparte del tablero, la pantalla tiene los mismos textos tras dos finales distintos, o antes y después del final.
failed-after-end = La partida había terminado, y aun así un clic en la fila { $row }, columna { $column } cambió un `Owner`.
failed-no-reset = No hay ningún botón con el texto `Reset`.
failed-not-reset = Tras Reset, `{ $name }` no está como al principio.
failed-unplayable = Ninguna de las nueve casillas se puede ocupar con el primer clic.
failed-plain = Todas las partidas probadas siguieron las reglas normales. Las comprobaciones no pueden ver una regla que necesite el teclado, o que solo cambie el aspecto o una puntuación.
failed-draws-nothing = No se dibuja nada en pantalla.
failed-few-entities = El número de entidades con componentes tuyos es { $count }.
failed-no-own-resource = Ninguno de tus tipos deriva `Resource` ni `States`.
failed-few-rules = El número de sistemas que se ejecutan tras el arranque y no dibujan nada es { $count }.

exercise-note = Los comentarios al principio del archivo, en inglés, explican toda la tarea. Ejecuta tu código para jugar con él y comprobarlo.
check-exercise-games = La regla se cumple en unas 70 partidas al azar, y cada sistema tiene su orden.
check-exercise-stars = Las seis reglas del principio del archivo se cumplen mientras caen 16 estrellas.
check-score-grows = La puntuación crece y nunca baja
check-streak = Una estrella perdida termina la racha
check-basket = La cesta se mueve y nunca salta
check-clouds = Una nube que sale por la derecha vuelve por la izquierda
failed-exercise = { $cause }
failed-exercise-game = Esta partida sale mal.
failed-exercise-link = No se puede leer la partida de este enlace.
failed-score-fell = `Score` bajó de { $before } a { $after }.
failed-streak = `Streak` nunca volvió a 0.
failed-basket-jumped = En un fotograma la cesta pasó de x = { $before } a { $after }.
failed-clouds = La nube nunca volvió.
failed-never-changed = `{ $name }` no cambió en { $seconds } segundos, o el juego ya no lo tiene.

tutorial-01_first_query-title = Ejercicio 1: Tu primera consulta
tutorial-01_first_query-1 = Haz que `Tally` guarde el número de fichas de cada jugador.
tutorial-02_own_component-title = Ejercicio 2: Un componente propio
tutorial-02_own_component-1 = Da `Newest` a la última casilla jugada, y a ninguna otra.
tutorial-03_placement-title = Ejercicio 3: Escribe placement (práctica)
tutorial-03_placement-1 = Se ha quitado el `placement` del juego. Escríbelo de nuevo.
tutorial-04_result_check-title = Ejercicio 4: Escribe result_check (práctica)
tutorial-04_result_check-1 = Se ha quitado el `result_check` del juego. Escríbelo de nuevo.
tutorial-05_ordering_bug-title = Ejercicio 5: Un error de orden
tutorial-05_ordering_bug-1 = No se puede abrir en el centro, pero la regla no hace nada. Arréglala.
tutorial-06_conflicting_access-title = Ejercicio 6: Accesos en conflicto
tutorial-06_conflicting_access-1 = Dos consultas quieren los mismos datos. Arregla los parámetros del sistema para que el ganador se quede con todas las fichas.
tutorial-06b_first_system-title = Ejercicio 6b: Tu primer sistema completo
tutorial-06b_first_system-1 = Convierte cada empate en una victoria del jugador 2.
tutorial-07_three_loses-title = Ejercicio 7: Tres en raya pierde
tutorial-07_three_loses-1 = Quien completa una línea pierde la partida.
tutorial-08_gravity-title = Ejercicio 8: Gravedad
tutorial-08_gravity-1 = Haz que cada ficha caiga a la casilla vacía más baja de su columna.
tutorial-09_three_pieces-title = Ejercicio 9: Tres fichas cada uno
tutorial-09_three_pieces-1 = Deja en el tablero solo las tres últimas fichas de cada jugador.
tutorial-10_move_clock-title = Ejercicio 10: Un reloj de jugada
tutorial-10_move_clock-1 = Quien no haya jugado en diez segundos pierde.
tutorial-11_spawning-title = Ejercicio 11: Nubes de humo
tutorial-11_spawning-1 = Crea un `Smoke` por cada jugada y elimina todo aquello cuyo `Lifetime` se haya agotado.
tutorial-12_messages-title = Ejercicio 12: Mensajes
tutorial-12_messages-1 = Escribe un `Moved` por cada jugada y cuenta los de la fila superior en un segundo sistema.
tutorial-13_observers-title = Ejercicio 13: Observadores
tutorial-13_observers-1 = Mantén `Marked` igual al número de casillas con `Winning`, solo con observadores.
tutorial-14_states-title = Ejercicio 14: Estados
tutorial-14_states-1 = Mantén `Phase` al día y deja que `guard_edges` se ejecute solo en la apertura.
tutorial-15_hierarchy-title = Ejercicio 15: Referencias y jerarquía
tutorial-15_hierarchy-1 = Da a la casilla de cada jugada un `Flag` como hijo, que se refiera a la jugada anterior.
tutorial-16_own_game-title = Ejercicio 16: Estrellas que caen
tutorial-16_own_game-1 = Construye desde un `App` vacío un juego en el que una cesta recoge estrellas que caen.
