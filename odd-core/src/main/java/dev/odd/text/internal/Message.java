package dev.odd.text.internal;

import dev.odd.text.Language;

/**
 * What ODD says to users and writes into their documents, in each language. Replies to the model are English.
 */
public enum Message {
    BLOCKED("{} blocked: {}", "{} bloqueada: {}"),
    DROPPED("{} dropped: {}", "{} descartada: {}"),
    REOPENED("{} reopened: {}", "{} reabierta: {}"),
    PREVIOUS_VALUES("Earlier: {}", "Antes: {}"),
    DONE_WITH_EXCEPTION("{} done with an exception: {}", "{} hecha con una excepción: {}"),
    REVISED("Revised: {}", "Revisión: {}"),
    ITEM_REVISED("{} was: {}", "{} decía: {}"),
    ADDED("Added {}.", "Se añade {}."),
    REOPENED_BY_SPEC("its spec changed", "cambió su especificación"),
    PROPOSED("proposed", "propuesta"),
    PAUSED("Paused at the user's request: \"{}\". Next: {}", "En pausa a petición del usuario: \"{}\". Sigue: {}"),
    INDEPENDENT("Independent verification: {}.", "Verificación independiente: {}."),
    SELF_REPORTED("Verification (self-reported): {}.", "Verificación (autodeclarada): {}."),
    UNJUDGED("Not verified: {}.", "Sin verificar: {}."),
    TRACKED_BECAUSE("Tracked as large work: {}", "Se registra como trabajo grande: {}"),
    TITLE_WAS("The title was: {}", "El título era: {}"),
    OBJECTIVE_WAS("The objective was: {}", "El objetivo era: {}"),
    BRANCH_WAS("The branch was: {}", "La rama era: {}"),
    DELIVERY_WAS("The delivery was: {}", "La entrega era: {}"),
    RUNNER_WAS("The test runner was: {}", "El comando de pruebas era: {}"),
    USER_SAID("The user said: “{}”", "El usuario dijo: “{}”"),
    CORRECTION("Correct what verification found in {}", "Corregir lo que la verificación encontró en {}"),
    CORRECTED_BY("Correction: {}.", "Corrección: {}."),
    STILL_FAILS(
            "{} still fails after two corrections; until the user decides how to go on",
            "{} sigue fallando tras dos correcciones; hasta que el usuario decida cómo seguir"),

    SEND_BACK("ODD: this turn has open work.", "ODD: este turno tiene trabajo pendiente."),
    READY_TASK("{} of {} is not finished: {}", "{} de {} no está terminada: {}"),
    READY_TASK_HELP(
            "Finish each task and call `odd` done. If something outside stops it, block it; if it is no longer"
                    + " needed, drop it; if the user limited the work, pause; for a product decision, ask.",
            "Termina cada tarea y llama a `odd` done. Si algo externo lo impide, usa block; si ya no hace falta,"
                    + " drop; si el usuario limitó el trabajo, pause; para una decisión de producto, ask."),
    MANUAL_COMPLETION(
            "{} of {} was ticked, or given evidence, by editing the file.",
            "{} de {} se marcó, o recibió evidencia, editando el archivo."),
    MANUAL_COMPLETION_HELP(
            "Call `odd` done for each ticked task, so that it gets evidence, or reopen it.",
            "Llama a `odd` done por cada tarea marcada, para darle evidencia, o reábrela con reopen."),
    NO_RISK_LINE("Source changed, and there is no Risk line.", "Cambió el código y falta la línea de riesgo."),
    NO_RISK_LINE_HELP(
            "End with `Risk: none` or `Risk: item N (reason)`. Items: 1 stored data, 2 security, 3 contracts,"
                    + " 4 concurrency, 5 delivery, 6 no safety net.",
            "Termina con `Riesgo: ninguno` o `Riesgo: ítem N (motivo)`. Ítems: 1 datos guardados, 2 seguridad,"
                    + " 3 contratos, 4 concurrencia, 5 entrega, 6 sin pruebas."),
    TASK_RISK(
            "The Risk line leaves out item {}, which a task declared ({})",
            "La línea de riesgo omite el ítem {}, que declaró una tarea ({})"),
    TASK_RISK_HELP("Add those items to the Risk line.", "Añade esos ítems a la línea de riesgo."),
    RISK_SIGNAL("The Risk line leaves out item {}: {} ({})", "La línea de riesgo omite el ítem {}: {} ({})"),
    RISK_SIGNAL_HELP(
            "Look at those lines. Then correct the Risk line, or repeat it if it is right.",
            "Mira esas líneas. Después corrige la línea de riesgo, o repítela si es correcta."),
    NO_VERIFIER(
            "The Risk line names an item, and nobody has verified the change independently.",
            "La línea de riesgo nombra un ítem y nadie ha verificado el cambio de forma independiente."),
    NO_VERIFIER_HELP(
            "Start one subagent to verify it, then give its verdicts to `odd` verify.",
            "Inicia un subagente que lo verifique y pasa sus veredictos a `odd` verify."),

    NEEDS_DECISION("Needs your decision", "Necesita tu decisión"),
    UNAUTHORIZED_CHANGE("Changed although this turn was read-only", "Modificado aunque este turno era de solo lectura"),
    NO_VERDICT("no independent verdict for {}", "sin veredicto independiente para {}"),
    NO_TASK_FOUND(
            "unknown; no task was found in the document", "se desconoce; no se encontró ninguna tarea en el documento"),
    WAITS_FOR("waits for {}", "espera a {}"),
    NO_REASON("no reason given", "sin motivo"),
    OUTSTANDING("Still outstanding", "Sigue pendiente"),
    VERIFIED("Verified", "Verificado"),
    NOT_VERIFIED("Not verified", "Sin verificar"),
    ONLY_CITED(
            "cited in the document, but no test run was seen", "citada en el documento, pero no se vio ninguna prueba"),
    NOT_TESTED("not tested", "sin pruebas"),
    NO_RED("its tests were never seen failing", "no se vio fallar sus pruebas"),
    VERIFIER_RESULT("independent verification: {}", "verificación independiente: {}"),
    NO_EVIDENCE("no evidence", "sin evidencia"),
    PASSED("passed", "pasó"),
    FAILED("failed", "falló"),
    STALE("stale, since source changed after it ran", "obsoleto, porque el código cambió después"),
    SKIPPED("{} skipped", "{} omitidas"),
    NO_TEST_RAN("no test ran", "no se ejecutó ninguna prueba"),
    EXIT_STATUS_ONLY("{}, by exit status only", "{}, solo por el código de salida"),
    RESULT_UNKNOWN("its result was not seen", "no se vio su resultado"),
    NO_PASSING_TEST("no test passed after the last change", "ninguna prueba pasó tras el último cambio"),
    NOT_ASSESSED("{} was not assessed for risk", "no se evaluó el riesgo de {}"),
    NEXT("Next: {}", "Sigue: {}"),
    YOUR_DECISION("your decision on the tasks above", "tu decisión sobre las tareas de arriba"),
    ALL_TASKS_FINISHED("nothing; every task is finished", "nada; todas las tareas están terminadas"),
    RISK("Risk", "Riesgo"),
    NONE("none", "ninguno"),
    ITEM("item", "ítem"),
    REMAINING_COUNT("and {} more", "y {} más"),
    FAULT("ODD had a fault and let the work go on: {}", "ODD tuvo un fallo y dejó seguir el trabajo: {}"),
    DOCUMENT_UNREADABLE("ODD can't follow {}: {}", "ODD no puede seguir {}: {}"),
    MIRROR_STATUS("The mirror's state is {}: {}.", "El estado de la copia es {}: {}."),
    DOCUMENT_MISSING("its document is missing", "falta su documento"),

    FLOW_ON("odd: on (Organic Driven Development)", "odd: activado (desarrollo orgánico)"),
    FLOW_OFF("odd: off (Organic Driven Development)", "odd: desactivado (desarrollo orgánico)"),
    FLOW_USAGE("Use /flow, /flow odd on or /flow odd off.", "Usa /flow, /flow odd on o /flow odd off.");

    private static final String PLACEHOLDER = "{}";

    private final String english;
    private final String spanish;

    Message(String english, String spanish) {
        this.english = english;
        this.spanish = spanish;
    }

    /** Returns the message in {@code language}, with its placeholders replaced by {@code values} in order. */
    public String format(Language language, Object... values) {
        String template = getTemplate(language);
        StringBuilder message = new StringBuilder();
        int offset = 0;
        for (Object value : values) {
            int placeholderOffset = template.indexOf(PLACEHOLDER, offset);
            message.append(template, offset, placeholderOffset).append(value);
            offset = placeholderOffset + PLACEHOLDER.length();
        }
        return message.append(template, offset, template.length()).toString();
    }

    /** Returns the text that precedes the first placeholder. */
    public String getPrefix(Language language) {
        String template = getTemplate(language);
        return template.substring(0, template.indexOf(PLACEHOLDER));
    }

    private String getTemplate(Language language) {
        return language == Language.SPANISH ? spanish : english;
    }
}
