package dev.odd.markdown.internal.syntax;

import dev.odd.document.LogEntry;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.syntax.Vocabulary.Entry;
import java.util.List;

/** Every phrase that carries structure in a document, in English and in Spanish. */
public final class Vocabularies {
    public static final Vocabulary<SectionKind> SECTIONS = new Vocabulary<>(List.of(
            new Entry<>(
                    SectionKind.SPECS,
                    List.of("Specs", "Spec", "Specifications", "Specification", "Requirements"),
                    List.of("Especificaciones", "Especificación", "Requisitos", "Requerimientos")),
            new Entry<>(
                    SectionKind.TASKS,
                    List.of("Tasks", "Task checklist", "Task list", "Task breakdown", "Work units"),
                    List.of("Tareas", "Lista de tareas", "Unidades de trabajo")),
            new Entry<>(
                    SectionKind.LOG,
                    List.of("Log", "Logbook", "Work log", "Worklog"),
                    List.of("Registro", "Bitácora"))));

    public static final Vocabulary<HeadingTopic> HEADING_TOPICS = new Vocabulary<>(List.of(
            new Entry<>(
                    HeadingTopic.TASKS,
                    List.of("tasks", "task", "work units", "work unit"),
                    List.of("tareas", "tarea", "unidad de trabajo", "unidades de trabajo")),
            new Entry<>(
                    HeadingTopic.CRITERIA,
                    List.of("acceptance", "criteria", "definition of done"),
                    List.of("aceptación", "criterios")),
            new Entry<>(
                    HeadingTopic.PLAN,
                    List.of("plan", "checklist", "progress", "steps", "slices", "work"),
                    List.of("progreso", "pasos", "trabajo"))));

    public static final Vocabulary<HeaderField> HEADER_FIELDS = new Vocabulary<>(List.of(
            new Entry<>(HeaderField.OBJECTIVE, List.of("Objective", "Goal"), List.of("Objetivo")),
            new Entry<>(
                    HeaderField.BRANCH,
                    List.of("Branch", "Feature branch", "Working branch"),
                    List.of("Rama", "Rama de trabajo")),
            new Entry<>(
                    HeaderField.DELIVERY,
                    List.of("Delivery", "Delivery strategy"),
                    List.of("Entrega", "Estrategia de entrega")),
            new Entry<>(
                    HeaderField.RUNNER,
                    List.of("Test runner", "Runner", "Tests", "Test command"),
                    List.of(
                            "Pruebas",
                            "Runner de pruebas",
                            "Runner de tests",
                            "Comando de pruebas",
                            "Ejecutor de pruebas"))));

    public static final Vocabulary<Field> FIELDS = new Vocabulary<>(List.of(
            new Entry<>(Field.ID, List.of("ID"), List.of("Identificador")),
            new Entry<>(
                    Field.TEXT,
                    List.of("Task", "Title", "Description", "Summary", "Work", "What", "Requirement", "Text", "Entry"),
                    List.of("Tarea", "Título", "Descripción", "Trabajo", "Qué", "Requisito", "Texto", "Entrada")),
            new Entry<>(
                    Field.LINKS,
                    List.of("Specs", "Spec", "S", "Covers", "Requirements"),
                    List.of("Especificaciones", "Especificación", "Cubre", "Requisitos")),
            new Entry<>(Field.STATUS, List.of("Status", "State"), List.of("Estado")),
            new Entry<>(Field.ROUTE, List.of("Route"), List.of("Ruta")),
            new Entry<>(
                    Field.AFTER,
                    List.of("After", "Depends on", "Depends", "Deps", "Dependencies", "Blocked by"),
                    List.of("Después de", "Tras", "Depende de", "Depende", "Dependencias")),
            new Entry<>(Field.EVIDENCE, List.of("Evidence", "Proof"), List.of("Evidencia")),
            new Entry<>(Field.COMMIT, List.of("Commit", "Commits"), List.of("Commit")),
            new Entry<>(Field.RISK, List.of("Risk"), List.of("Riesgo")),
            new Entry<>(Field.REASON, List.of("Reason"), List.of("Motivo")),
            new Entry<>(Field.SOURCE, List.of("Source", "Origin"), List.of("Fuente", "Origen")),
            new Entry<>(Field.DATE, List.of("Date", "When"), List.of("Fecha")),
            new Entry<>(Field.SPEAKER, List.of("Who", "By", "Author", "Kind"), List.of("Quién", "Autor"))));

    public static final Vocabulary<ValueWord> VALUE_WORDS = new Vocabulary<>(List.of(
            new Entry<>(ValueWord.RESULT, List.of("RED", "GREEN", "Checked", "Still failing"), List.of()),
            new Entry<>(
                    ValueWord.KNOWN_ROUTE,
                    List.of("inline", "delegated", "worker"),
                    List.of("delegada", "delegado", "en línea")),
            new Entry<>(ValueWord.ALL, List.of("all"), List.of("todas", "todos")),
            new Entry<>(ValueWord.AND, List.of("and"), List.of("y")),
            new Entry<>(ValueWord.PLACEHOLDER, List.of("none", "TBD", "n/a"), List.of("ninguna", "ninguno")),
            new Entry<>(ValueWord.CURRENT_COMMIT, List.of("this commit", "HEAD"), List.of("este commit")),
            new Entry<>(ValueWord.LOCATION, List.of("at", "in", "on", "as"), List.of("en")),
            new Entry<>(
                    ValueWord.RESTRICTION,
                    List.of("but", "except", "for", "if", "once", "when", "partially", "only"),
                    List.of("pero", "salvo", "excepto", "si", "cuando", "parcialmente", "solo")),
            new Entry<>(
                    ValueWord.STORAGE_NOUN,
                    List.of(
                            "bucket",
                            "buckets",
                            "storage",
                            "upload",
                            "uploads",
                            "client",
                            "adapter",
                            "backend",
                            "object",
                            "compatible"),
                    List.of()),
            new Entry<>(ValueWord.STRATEGY, List.of("strategy"), List.of("estrategia")),
            new Entry<>(ValueWord.REPLY, List.of("reply to"), List.of("respuesta a"))));

    public static final Vocabulary<TaskStatus> STATUSES = new Vocabulary<>(List.of(
            new Entry<>(
                    TaskStatus.OPEN,
                    List.of("Pending", "Open", "Todo", "To do", "Not started", "Planned"),
                    List.of("Pendiente", "Por hacer", "Sin empezar", "Abierta", "Abierto")),
            new Entry<>(
                    TaskStatus.IN_PROGRESS,
                    List.of("In progress", "WIP", "Doing", "Started", "Ongoing"),
                    List.of("En curso", "En progreso", "En proceso", "En marcha")),
            new Entry<>(
                    TaskStatus.DONE,
                    List.of(
                            "Done",
                            "Complete",
                            "Completed",
                            "Finished",
                            "Delivered",
                            "Implemented",
                            "Committed",
                            "Merged",
                            "Landed",
                            "Shipped",
                            "Closed"),
                    List.of(
                            "Hecha",
                            "Hecho",
                            "Completada",
                            "Completado",
                            "Completa",
                            "Completo",
                            "Terminada",
                            "Terminado",
                            "Finalizada",
                            "Finalizado",
                            "Concluida",
                            "Concluido",
                            "Cerrada",
                            "Cerrado",
                            "Entregada",
                            "Entregado",
                            "Implementada",
                            "Implementado",
                            "Listo",
                            "Lista")),
            new Entry<>(TaskStatus.BLOCKED, List.of("Blocked"), List.of("Bloqueada", "Bloqueado")),
            new Entry<>(
                    TaskStatus.DROPPED,
                    List.of("Dropped", "Cancelled", "Canceled", "Won't do", "Discarded", "Abandoned", "Superseded"),
                    List.of("Descartada", "Descartado", "Cancelada", "Cancelado"))));

    public static final Vocabulary<LogEntry.Kind> SPEAKERS = new Vocabulary<>(List.of(
            new Entry<>(
                    LogEntry.Kind.QUESTION,
                    List.of("open decision", "open question"),
                    List.of("decisión abierta", "pregunta abierta")),
            new Entry<>(
                    LogEntry.Kind.RELAYED,
                    List.of("user's words as relayed"),
                    List.of("palabras del usuario transmitidas")),
            new Entry<>(LogEntry.Kind.DECISION, List.of("decision"), List.of("decisión")),
            new Entry<>(
                    LogEntry.Kind.USER,
                    List.of("user", "owner", "verbatim", "request"),
                    List.of("usuario", "usuaria", "textual", "literal", "pedido")),
            new Entry<>(LogEntry.Kind.FINDING, List.of("finding"), List.of("hallazgo")),
            new Entry<>(LogEntry.Kind.UNVERIFIED, List.of("unverified"), List.of("sin verificar")),
            new Entry<>(LogEntry.Kind.NEXT, List.of("next"), List.of("siguiente")),
            new Entry<>(
                    LogEntry.Kind.VERIFICATION,
                    List.of("verification", "verifier"),
                    List.of("verificación", "verificador")),
            new Entry<>(LogEntry.Kind.AGENT, List.of("agent"), List.of("agente"))));

    private Vocabularies() {}
}
