package dev.odd.intent;

import java.util.List;
import java.util.Set;

/** The judge's vocabulary, in lower case and without accents. A phrase matches the start of a clause. */
final class Phrases {
    /** Words that may come first and change nothing. */
    static final Phrases FILLER = new Phrases(new String[] {
        "please", "pls", "ok", "okay", "so", "and",
        "but", "also", "then", "now", "just", "only",
        "hey", "hi", "hello", "thanks", "thank you", "well",
        "hmm", "btw", "first", "quickly", "briefly", "actually",
        "quick question", "question", "one question", "out of curiosity", "curious", "can you",
        "could you", "would you", "will you", "can u", "por favor", "porfa",
        "vale", "bueno", "oye", "che", "hola", "gracias",
        "y", "pero", "luego", "despues", "entonces", "ahora",
        "solo", "nomas", "tambien", "primero", "a ver", "una duda",
        "una pregunta", "pregunta", "duda", "me puedes", "me podes", "me podrias",
        "puedes", "podes", "podrias", "tu", "vos", "would you mind",
        "do you mind", "kindly", "sorry", "wait", "hm", "alright",
        "cool", "great", "nice", "one more thing", "real quick", "honestly",
        "be honest", "por curiosidad", "perdona", "disculpa", "a proposito", "por cierto",
        "una consulta", "consulta", "una cosa", "serias tan amable de", "te importaria", "me ayudas a",
        "me ayudarias a", "oiga", "buenas", "eh", "ah", "mmm",
        "otra cosa", "otra pregunta", "tengo una duda", "tengo una pregunta", "one more question", "another question",
        "last question", "por ahora", "de momento", "for now", "be blunt", "o sea que",
        "o sea", "if not", "if so", "if yes", "otherwise", "in that case",
        "si no", "si es asi", "en ese caso",
    });

    /** Openings that ask for a change in the form of a question. They win over any shorter phrase. */
    static final Phrases INDIRECT_REQUESTS = new Phrases(new String[] {
        "why not", "why dont we", "why dont you", "why don t we", "why don t you",
        "how about", "what about", "what if we", "what if you", "do you think you",
        "do you want", "is it possible", "is there a way", "is there any way", "is there any chance",
        "are you able", "would it be possible", "can we", "could we", "can i get",
        "can i have", "could i get", "could i have", "should be", "should have",
        "do the", "do it", "do that", "do this", "do a",
        "do so", "have a go", "have it", "have the", "por que no",
        "que tal si", "que te parece si", "como ves si", "es posible", "seria posible",
        "hay forma", "hay manera", "hay alguna forma", "hay que", "se puede",
        "se podria", "que sea", "que se", "que no", "que el",
        "que la", "que los", "que las", "como usuario", "como admin",
        "what i", "what we", "any chance", "any way", "what s missing is",
        "shall we", "shall i", "would it be ok", "is it ok if you", "is it too much",
        "te animas", "te parece si", "y si", "que tal", "podemos",
        "podriamos", "crees que puedas", "crees que podrias", "crees que puedes", "crees que podes",
        "crees que se pueda", "do you think we could", "do you think i could get",
    });

    /** Openings of a question, with or without its mark. */
    static final Phrases QUESTIONS = new Phrases(new String[] {
        "what", "whats", "wat", "why", "how",
        "where", "wheres", "which", "who", "whos",
        "does", "did", "is there", "is this", "is it",
        "is that", "is the", "are there", "are we", "are the",
        "do we", "do i", "do you know", "when does", "when is",
        "when did", "in which", "por que", "para que", "pa que",
        "donde", "de donde", "en que", "cual", "cuales",
        "cuanto", "cuanta", "cuantos", "cuantas", "quien",
        "que hace", "que hacen", "que es", "que significa", "q significa",
        "que pasa", "que pasaria", "que opinas", "que diferencia", "que version",
        "que tan", "que tipo", "como funciona", "como funcionan", "como se",
        "como puedo", "como hago", "como corro", "como esta", "under what",
        "in what", "at what", "for what", "to what", "from where",
        "from which", "on which", "whose", "whom", "hows",
        "whys", "wtf", "am i", "are you", "are they",
        "are these", "are those", "is my", "is our", "is your",
        "was there", "was it", "were there", "do you think", "do the tests",
        "do these", "do they", "do you see", "when do", "when was",
        "when would", "when should", "should i", "has anyone", "have we",
        "any idea", "any ideas", "any reason", "any thoughts", "any concerns",
        "thoughts on", "xq", "pq", "porq", "a que",
        "con que", "de que", "desde cuando", "cada cuanto", "hasta donde",
        "por donde", "a donde", "con cual", "quienes", "como es que",
        "como harias", "como lo harias", "como ves", "como va", "como le hago",
        "como sabe", "como maneja", "que falta", "que son", "que quiere decir",
        "que cambio", "que ventajas", "que riesgos", "que opciones", "que alternativas",
        "que piensas", "que pensas", "que te parece", "que recomiendas", "que me recomiendas",
        "que onda", "que devuelve", "que archivos", "que pedo", "alguna idea",
        "alguna razon", "sabes si", "sabes por que", "sabes donde", "sabes que",
        "crees que", "q hace", "q es", "q pasa", "como implementarias",
        "como lo implementarias", "como plantearias", "como encararias", "que harias", "que mejorarias",
        "que cambiarias", "se te ocurre por que", "que habria que", "que patrones",
    });

    /** Openings that are a question only with its mark. */
    static final Phrases AMBIGUOUS_QUESTIONS = new Phrases(new String[] {
        "is", "are", "was", "were", "has", "do", "should", "will",
        "would", "when", "any", "can a", "can an", "can the user", "anything", "thoughts",
        "right", "que", "como", "cuando", "porque", "es", "son", "esta",
        "estan", "esto", "eso", "este", "esa", "ese", "hay", "tenemos",
        "tiene", "existe", "sabes", "crees", "conviene", "merece", "vale la pena", "se usa",
        "se esta", "se sigue", "usamos", "estamos", "ya", "el", "la", "los",
        "las", "con que", "a que", "desde cuando", "deberiamos", "verdad", "have you", "have i",
        "isn t", "aren t", "doesn t", "didn t", "wouldn t", "won t", "can i", "can this",
        "can it", "can two", "can users", "could this", "could it", "could a", "could that", "could two",
        "might", "alguien", "algun", "alguna", "funciona", "sirve", "afecta", "importa",
        "pasa", "sigue", "siguen", "hace falta", "habia", "habra", "era", "fue",
        "estaba", "estoy", "tienen", "existen", "necesito", "necesitamos", "me conviene", "nos conviene",
        "ves", "viste", "conoces", "recuerdas", "te acuerdas", "se rompe", "se rompen", "se llama",
        "se ejecuta", "se guarda", "se guardan", "se hace", "se pierde", "se pierden", "no es", "no hay",
        "no seria", "un", "una", "estos", "estas", "mi", "nuestro", "nuestra",
        "no", "correct", "cierto", "seguimos", "pasaron", "paso", "corrieron", "me estoy",
        "puede que", "puede llegar", "puede haber", "puede pasar", "puede fallar", "afectaria", "pasaria", "romperia",
        "funcionaria", "valdria", "convendria", "tardaria", "pros and cons",
    });

    /** Openings that ask for an answer, a review or a proposal. */
    static final Phrases ANSWER_REQUESTS = new Phrases(new String[] {
        "explain", "describe", "review", "summarize", "summarise",
        "compare", "analyze", "analyse", "audit", "investigate",
        "estimate", "assess", "evaluate", "critique", "suggest",
        "propose", "recommend", "brainstorm", "research", "trace",
        "eli5", "tell me", "let me know", "show me", "walk me",
        "talk me", "remind me", "help me understand", "teach me", "find out",
        "figure out why", "list all", "list every", "list the", "check whether",
        "check if", "look into why", "sanity check", "pros and cons", "comments only",
        "give me an overview", "give me a summary", "give me a rundown", "give me your", "give me an idea",
        "give me some", "give me options", "i wonder", "i m wondering", "i was wondering why",
        "i m curious", "i m trying to understand", "i don t understand", "i want to know", "i want to understand",
        "i only want to know", "i just want to know", "i d like to know", "i d like to understand", "i d like your",
        "i need to understand", "i need to know", "explica", "explicame", "explicar",
        "explicarme", "me explicas", "describi", "describime", "describeme",
        "revisa", "revisar", "resume los", "resumi", "resumeme",
        "resumime", "resumir", "compara", "comparar", "analiza",
        "analizar", "audita", "investiga", "investigar", "averigua",
        "evalua", "estima", "sugiere", "sugeri", "propon",
        "propone", "proponme", "recomienda", "dime", "decime",
        "decir", "decirme", "cuentame", "contame", "platicame",
        "muestrame", "mostrame", "ensename", "recuerdame", "avisame",
        "me cuentas", "me dices", "me decis", "aclarame", "lista las",
        "lista los", "listame", "enumera", "busca donde", "checa si",
        "comprueba si", "fijate si", "fijate quien", "hazme un resumen", "haceme un resumen",
        "dame tu", "dame un resumen", "dame una idea", "dame opciones", "dame ideas",
        "ayudame a entender", "no entiendo", "me pregunto", "tengo curiosidad", "quiero saber",
        "quiero entender", "quisiera saber", "quisiera entender", "necesito saber", "necesito entender",
        "me gustaria saber", "me gustaria entender", "explaining", "describing", "reviewing",
        "summarising", "summarizing", "clarify", "diagnose", "identify",
        "outline", "sketch", "rate", "grade", "judge",
        "break down", "point me", "point out", "locate", "map out",
        "tl dr", "tldr", "code review", "verify that", "verify whether",
        "confirm that", "confirm whether", "determine", "work out why", "figure out",
        "think about", "think through", "weigh", "discuss", "elaborate",
        "show where", "give me a yes", "give me a quick", "give me a high", "give me a list",
        "give me the", "give me two", "give me three", "give me a few", "give me feedback",
        "give me a breakdown", "give me an estimate", "give me a plan", "give me a tour", "help me figure out",
        "help me decide", "help me find", "i m looking for", "i m trying to figure out", "i m trying to find",
        "i m confused", "i don t get", "i want your", "i d love to know", "i d love your",
        "i d like a review", "i need a review", "i need your", "wondering", "curious",
        "second opinion", "indicame", "senala", "senalame", "repasa",
        "diagnostica", "identifica", "valora", "critica", "desglosa",
        "desglosame", "cuenta cuantos", "cuenta cuantas", "aclara", "aclarar",
        "me aclaras", "me contas", "me resumes", "me resumis", "me recomiendas",
        "me muestras", "me mostras", "me ensenas", "explicanos", "detalla",
        "detallame", "orientame", "guiame", "piensa", "pensa",
        "opina", "plantea", "planteame", "esboza", "rastrea",
        "localiza", "ubica", "verifica si", "confirma si", "confirmame",
        "mira si", "mira a ver", "revisame", "analizame", "comparame",
        "sugiereme", "sugerime", "proponeme", "recomendame", "recomiendame",
        "tirame ideas", "dame dos", "dame tres", "dame unas", "dame algunas",
        "dame alternativas", "dame una explicacion", "dame un panorama", "dame una vision", "dame una estimacion",
        "dame feedback", "hazme una revision", "haz una revision", "hazme un analisis", "haz un analisis",
        "hace un review", "me interesa", "ando buscando", "estoy buscando", "no me queda claro",
        "no se por que", "no cacho", "queria saber", "describir", "mostrar",
        "mostrarme", "contarme", "evaluar", "entender", "count the",
        "count how", "flag anything", "rank the", "difference between", "diferencia entre",
        "ventajas y desventajas", "pros y contras", "tirame", "justifica", "justificalo",
        "find all the places", "find every place", "find where", "find the place", "do a code review",
        "do a review", "do a quick review", "i d like a rundown", "i d like an overview", "i d like a summary",
        "i d like an explanation", "i d like a second", "ubicame", "hazme un code review", "haz un code review",
        "haceme un code review", "haceme un review", "busca todos los sitios", "busca todos los lugares", "explicamelo",
        "quiero entenderlo", "quiero la idea", "report back", "report on", "report what",
        "report your", "comentame", "contar", "busca en que", "pasame la lista",
        "findings only",
    });

    /** Openings that are read-only only if an answer is asked for too. */
    static final Phrases INSPECTION_REQUESTS = new Phrases(new String[] {
        "look", "take a look", "have a look", "read", "check", "go through", "go over", "inspect", "find", "search",
        "mira", "echa", "echale", "lee", "checa", "fijate", "busca", "comprueba", "pegale", "scan",
        "grep", "dig", "skim", "mirar", "ver", "leer", "buscar",
    });

    /** Clauses that rule out a change. */
    static final Phrases PROHIBITIONS = new Phrases(new String[] {
        "don t change anything", "dont change anything", "do not change anything", "don t touch anything",
        "don t edit anything", "don t modify anything", "don t fix", "don t implement",
        "don t write any", "no changes", "no edits", "no code changes",
        "read only", "report only", "without changing anything", "before we write any",
        "before writing any", "a proposal", "no toques nada", "no cambies nada",
        "no modifiques nada", "sin tocar nada", "sin cambiar nada", "sin modificar nada",
        "antes de programar", "la propuesta", "quiero el informe", "leave the files alone",
        "leave the code alone", "hold off on", "no patch", "no need to change",
        "no need to fix", "do not edit", "do not modify", "do not touch anything",
        "do not implement", "do not fix", "don t edit", "don t modify",
        "don t code", "don t make any", "without editing", "without touching",
        "without modifying", "no code", "nothing to change", "sin editar",
        "sin escribir", "sin implementar", "sin hacer cambios", "no edites",
        "no modifiques", "no implementes", "no lo implementes", "todavia no lo implementes",
        "no escribas", "no hagas cambios", "no lo arregles", "no arregles",
        "no lo cambies", "nada de parches", "nada de cambios", "i ll make the fixes",
        "i ll make the changes", "i ll make the edits", "i ll fix it myself", "quiero hacerlo yo",
        "los cambios ya los", "lo hago yo",
    });

    /** Openings that tell the agent to change something. Spanish verbs also match with a pronoun attached. */
    static final Phrases CHANGE_REQUESTS = new Phrases(new String[] {
        "fix", "add", "remove", "delete", "update", "change", "make", "create",
        "write", "implement", "refactor", "rename", "move", "replace", "set", "correct",
        "apply", "patch", "bump", "upgrade", "migrate", "convert", "extract", "split",
        "merge", "drop", "get", "put", "use", "switch", "swap", "clean",
        "tidy", "sort", "resolve", "address", "handle", "repair", "rewrite", "edit",
        "modify", "adjust", "improve", "simplify", "optimize", "optimise", "speed", "document",
        "commit", "push", "save", "generate", "build", "install", "enable", "disable",
        "revert", "undo", "port", "wire", "go ahead", "go for", "do", "take care",
        "cut", "trim", "raise", "lower", "increase", "reduce", "turn", "kill",
        "ditch", "ship", "bring", "let s", "lets", "it should", "it needs", "it must",
        "we need", "we should", "i need", "i want", "you should", "you can", "feel free", "need",
        "needs", "arregla", "agrega", "anade", "anadi", "quita", "elimina", "borra",
        "actualiza", "cambia", "haz", "hace", "crea", "escribe", "escribi", "implementa",
        "refactoriza", "renombra", "mueve", "reemplaza", "sustituye", "pon", "pone", "corrige",
        "corregi", "aplica", "sube", "subi", "baja", "migra", "convierte", "converti",
        "extrae", "separa", "usa", "limpia", "resuelve", "soluciona", "repara", "reescribe",
        "edita", "modifica", "ajusta", "mejora", "simplifica", "optimiza", "documenta", "guarda",
        "genera", "instala", "activa", "desactiva", "revierte", "saca", "deja", "mete",
        "pasa", "dale", "adelante", "hay que", "necesito que", "quiero que", "deberia", "tiene que",
        "lo arreglas", "lo cambias", "lo corriges", "lo quitas", "lo borras", "me lo arreglas", "arreglar", "corregir",
        "cambiar", "agregar", "quitar", "actualizar", "take it", "take that", "take out", "ensure",
        "wrap", "inline", "strip", "stop", "keep", "throw", "return", "log",
        "cache", "cover", "introduce", "include", "insert", "append", "hook", "rip",
        "reorder", "format", "regenerate", "restore", "rebase", "tighten", "harden", "guard",
        "pin", "lock", "land", "finish", "redo", "rework", "dedupe", "consolidate",
        "translate", "stub", "mock", "asegurate", "asegura", "envuelve", "regenera", "termina",
        "rehaz", "unifica", "junta", "traduce", "incluye", "ordena", "formatea", "completa",
        "arma", "configura", "protege", "valida", "evita", "aumenta", "arreglalo", "lo pones",
        "lo agregas", "lo sacas", "lo subes",
    });

    /** Those of the reading verbs that can also say what the program should do: "list sold-out items at the end". */
    static final Phrases AMBIGUOUS_ANSWER_REQUESTS = new Phrases(new String[] {
        "describe", "compare", "list", "report", "trace", "count", "rank", "rate", "estimate",
        "evaluate", "identify", "locate", "summarize", "summarise", "flag", "determine", "verify", "confirm",
        "suggest", "recommend", "explain why in", "describi", "describir", "compara", "comparar", "lista", "enumera",
        "cuenta", "estima", "evalua", "identifica", "localiza", "ubica", "rastrea", "resumi", "resumir",
        "sugiere", "recomienda", "senala", "detalla", "mostrar", "verifica",
    });

    /** Words that give such a verb a location or a manner, and so may make it an imperative. They match anywhere. */
    static final Phrases LOCATION_OR_MANNER = new Phrases(new String[] {
        "into", "in the", "in a", "in constant", "to the", "on the", "at the", "instead", "each", "every", "per",
        "when", "before", "after", "by", "using", "automatically", "en el", "en la", "en un", "en una", "al",
        "cada", "en vez", "en lugar", "cuando", "antes", "despues", "usando", "por fecha", "automaticamente",
    });

    /** Openings of a clause that only gives context for the next. */
    static final Phrases CONTEXT_MARKERS = new Phrases(new String[] {
        "if", "in", "on", "under", "for", "from", "with", "before", "after", "given",
        "assuming", "suppose", "when", "since", "looking at", "based on", "regarding", "about", "as", "between",
        "according to", "apart from", "hypothetically", "roughly", "overall", "in general", "si", "en", "con", "para",
        "antes de", "despues de", "sobre", "respecto", "segun", "desde", "de", "del", "entre", "suponiendo",
        "viendo", "aparte de", "cuando", "a grandes rasgos",
    });

    /** Openings of a statement, as opposed to an imperative. */
    static final Phrases STATEMENTS = new Phrases(new String[] {
        "i", "we", "our", "my", "the", "this", "that", "these", "it", "there", "they", "someone", "somebody", "a",
        "an", "one", "he", "she", "you", "your", "nothing", "not", "no", "never", "el", "la", "los", "las",
        "un", "una", "mi", "mis", "este", "esta", "esto", "ese", "esa", "eso", "es", "son", "estoy", "estamos",
        "soy", "somos", "tengo", "tenemos", "hay", "veo", "vi", "vimos", "acabo", "llevo", "ando", "creo", "me", "nos",
        "yo", "nunca", "alguien", "ayer", "hoy", "manana", "nuestro", "nuestra",
    });

    /** Words that make a statement a wish or a bug report. They match anywhere in it. */
    static final Phrases EXPECTATIONS = new Phrases(new String[] {
        "should", "shouldn", "need", "needs", "want", "wants", "must", "have to", "has to",
        "ought", "wish", "d like", "would like", "d love", "would love", "d rather", "prefer", "would be",
        "d be", "can you", "could you", "you can", "you could", "go ahead", "expect", "expected", "supposed",
        "instead", "broken", "breaks", "broke", "crash", "crashes", "fails", "failing", "bug",
        "wrong", "error", "missing", "doesn t", "isn t", "won t", "too", "quiero", "queremos",
        "quisiera", "necesito", "necesitamos", "necesita", "deberia", "deberian", "debe", "deben", "tiene que",
        "tienen que", "tendria", "hay que", "habria que", "ojala", "gustaria", "prefiero", "estaria", "seria",
        "vendria", "urge", "falta", "faltan", "roto", "rota", "rompe", "falla", "fallan",
        "no funciona", "no anda", "no jala", "no carga", "truena", "peta", "mal", "en vez de", "en lugar de",
    });

    /** Locations where an answer would be a change. They match anywhere in a clause. */
    static final Phrases OUTPUT_LOCATION = new Phrases(new String[] {
        "in a docstring", "in a comment", "in the readme", "in the docs", "in the changelog", "in a file",
        "to a file", "into a file", "in a new", "in a doc", "in javadoc", "as a comment",
        "with a comment", "with comments", "md", "en un comentario", "con comentarios", "en el readme",
        "en un archivo", "en un fichero", "en la documentacion", "en el changelog", "en un docstring", "next to",
        "in the ui", "on the page", "on screen", "in the logs", "en pantalla", "en la pagina",
        "al lado de", "docstring", "docstrings", "javadoc", "jsdoc", "en el codigo con",
    });

    /** Prepositions that put something into a {@link #DOCUMENT}. */
    static final Phrases LOCATION_PREPOSITIONS = new Phrases("in", "into", "to", "inside", "en", "a", "al");

    /** Kinds of text that live in the repository. */
    static final Phrases DOCUMENT = new Phrases(new String[] {
        "readme",
        "docs",
        "documentation",
        "changelog",
        "wiki",
        "adr",
        "comment",
        "comments",
        "documentacion",
        "comentario",
        "comentarios",
    });

    /** Words that introduce an imperative anywhere in a clause. */
    static final Phrases IMPERATIVE_MARKERS =
            new Phrases("let s", "lets", "please", "go ahead and", "feel free to", "vamos a");

    /** Short answers that only say "go on". They match a whole message. */
    static final Phrases CONFIRMATIONS = new Phrases(new String[] {
        "yes", "yep", "yeah", "ok", "okay", "sure", "go", "go ahead", "go on", "go for it",
        "do it", "proceed", "continue", "sounds good", "looks good", "lgtm", "please", "thanks", "great", "perfect",
        "let s do it", "si", "dale", "vale", "va", "de una", "adelante", "hazlo", "hacelo", "sigue",
        "segui", "continua", "procede", "perfecto", "listo", "de acuerdo", "por favor", "gracias", "claro",
    });

    private static final int MAX_WORD_COUNT = 5;

    private final Set<String> phrases;

    private Phrases(String... phrases) {
        this.phrases = Set.copyOf(List.of(phrases));
    }

    /** Returns how many words the longest phrase that starts here has, or 0. */
    int findLengthAt(List<String> words, int from) {
        for (int length = Math.min(MAX_WORD_COUNT, words.size() - from); length > 0; length--) {
            if (phrases.contains(String.join(" ", words.subList(from, from + length)))) {
                return length;
            }
        }
        return 0;
    }

    boolean matchesStart(List<String> words) {
        return findLengthAt(words, 0) > 0;
    }

    boolean occursIn(List<String> words) {
        for (int index = 0; index < words.size(); index++) {
            if (findLengthAt(words, index) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the words that follow a run of these phrases. */
    List<String> skipLeading(List<String> words) {
        int index = 0;
        for (int length = findLengthAt(words, 0); length > 0; length = findLengthAt(words, index)) {
            index += length;
        }
        return words.subList(index, words.size());
    }
}
