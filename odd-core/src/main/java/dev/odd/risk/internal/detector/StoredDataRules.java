package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.AROUND;
import static dev.odd.risk.RiskRule.Side.AROUND_FIELDS;
import static dev.odd.risk.RiskRule.Side.EITHER;
import static dev.odd.risk.RiskRule.Side.EXISTING;
import static dev.odd.risk.RiskRule.Side.LOST;
import static dev.odd.risk.RiskRule.Side.REMOVED;
import static dev.odd.risk.RiskRule.Side.REORDERED;
import static dev.odd.risk.RiskRule.View.BLOCKS;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.FUNCTION;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.RiskRule.View.WORDS;
import static dev.odd.risk.internal.detector.FileFilters.CONFIGURATION;
import static dev.odd.risk.internal.detector.FileFilters.GO;
import static dev.odd.risk.internal.detector.FileFilters.JAVASCRIPT;
import static dev.odd.risk.internal.detector.FileFilters.JVM;
import static dev.odd.risk.internal.detector.FileFilters.PROGRAM_OR_SQL;
import static dev.odd.risk.internal.detector.FileFilters.PYTHON;
import static dev.odd.risk.internal.source.Regex.annotations;
import static dev.odd.risk.internal.source.Regex.anyOf;
import static dev.odd.risk.internal.source.Regex.calls;
import static dev.odd.risk.internal.source.Regex.ignoreCase;
import static dev.odd.risk.internal.source.Regex.methodCalls;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 1. Inserting new records is not a risk. */
final class StoredDataRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.STORED_DATA, EITHER);

    private static final String REPOSITORY = "repo|repository|dao";
    private static final String DATABASE = "db|mapper|collection|tx|trx|objects|prisma\\.[a-z ]+";
    private static final String STORE =
            "database|store|storage|session|manager|query|bucket|s3|redis|connection|pipeline";
    private static final String CHAINED_CALL = "(\\(\\))?(\\.[a-z ]+\\(.*\\))?";
    private static final String DELETE_CALL =
            methodCalls("(delete|destroy|purge|truncate|flushall|flushdb|soft delete)[a-z ]*");
    private static final String RECORD_DELETION = anyOf(
            "\\b" + anyOf(REPOSITORY, DATABASE, STORE) + CHAINED_CALL + DELETE_CALL,
            "\\b" + anyOf(REPOSITORY, "entity manager|em") + methodCalls("remove[a-z ]*"),
            methodCalls("(filter|where|exclude|get|find|all)[a-z ]*") + ".*\\)\\.(delete\\(\\)|destroy\\()",
            methodCalls("(filter|where)[a-z ]*") + ".*\\) ?" + methodCalls("delete|del"),
            calls("delete (many|one|from|objects?( command)?|by [a-z ]+)", "bulk delete", "(id|one) and delete"),
            "\\bawait [a-z ]+\\.(destroy|delete)\\([a-z. ]*\\bid\\b",
            "\\.delete\\(ctx\\b",
            methodCalls("srem|zrem[a-z]*|hdel|lrem|ltrim|xdel"));
    private static final String MODEL_DELETION = "\\.a?delete\\(\\)";
    private static final String GO_COLUMN_TAG = "`.*\\b(gorm|db|bson|bun|xorm|datastore):\"";
    private static final String SQL_START = "(^|[\"'`(;] *)";

    static final List<RiskRule> TABLE = List.of(
            RULES.createForFiles(
                    "migration-file",
                    "a migration",
                    anyOf("migrations?|migrate", "alembic/versions|db/changelog|liquibase|flyway")
                            + "/([^/]+|v?\\d.*|.*\\.(sql|xml|ya?ml))",
                    "V\\d[\\d._]*__\\w+\\.\\w+",
                    ".*\\.(up|down)\\.sql",
                    "migrations?\\.\\w+"),
            RULES.create(
                            "liquibase-change",
                            "a migration",
                            TEXT,
                            "^(<|- )changeSet\\b",
                            "^<" + words("(create|drop|rename)(Table|Index)", "(add|drop|rename)Column"))
                    .in("\\.(xml|ya?ml)$"),
            RULES.create("database-location", "where data is stored", TEXT, "^DATABASES = ", words("jdbc:\\w+"))
                    .in(PYTHON.or(CONFIGURATION))
                    .on(REMOVED),
            RULES.createForFiles(
                    "schema-file",
                    "the database schema",
                    "[\\w.-]*(schema|structure)[\\w.-]*\\.(sql|prisma|rb)",
                    ".*\\.(avsc|sqm?)",
                    "(db|database|drizzle)/[^/]*\\d[^/]*\\.sql",
                    "(db|database|drizzle|convex)/([^/]+/)?schemas?[./].*",
                    "ent/schema/.*"),
            RULES.create(
                            "table-definition",
                            "a table's definition",
                            BLOCKS,
                            calls("pgTable|mysqlTable|sqliteTable|defineTable|createTable"),
                            calls("new (mongoose\\.)?Schema(<.*>)?", "sequelize\\.define"),
                            methodCalls("index|createIndex") + "[\"']\\w+[\"'], ?[\\[{]",
                            "\\.version\\(\\d+\\) ?\\.stores\\(")
                    .in(JAVASCRIPT),
            RULES.create(
                            "sql-schema-change",
                            "SQL that changes the schema",
                            TEXT,
                            SQL_START
                                    + ignoreCase(
                                            "alter table \\S+ (add|drop|alter|rename|modify|change)",
                                            "drop (table|column|index|schema|database|view) (if exists |\\S+ ?([\"'`;]|cascade|$))",
                                            "create (unique )?index .* on ",
                                            "create table (if not exists |\\S+ ?\\()",
                                            "truncate table "))
                    .in(PROGRAM_OR_SQL),
            RULES.create(
                            "sql-column",
                            "a column's definition",
                            TEXT,
                            calls("VARCHAR\\d?"),
                            "\\bNOT NULL\\b(?<!IS NOT NULL)",
                            "\\b(PRIMARY KEY|FOREIGN KEY|BIGINT|TIMESTAMP WITH|AUTO_?INCREMENT)")
                    .in(PROGRAM_OR_SQL)
                    .on(REMOVED),
            RULES.create(
                            "sql-row-change",
                            "SQL that changes or deletes rows",
                            TEXT,
                            SQL_START + "(DELETE FROM |TRUNCATE \\w|UPDATE \\S+ (\\w+ )?SET )",
                            SQL_START + "delete from \\S+ ?(\\w+ )?(where |[\"'`;]|$)",
                            SQL_START + "update \\S+ (\\w+ )?set \\S+ ?=",
                            words(
                                    "ON CONFLICT .*DO UPDATE",
                                    "ON DUPLICATE KEY UPDATE",
                                    "INSERT OR REPLACE",
                                    "MERGE INTO"))
                    .in(PROGRAM_OR_SQL),
            RULES.create(
                    "schema-operation",
                    "a schema operation",
                    WORDS,
                    calls("(add|drop|remove|rename|alter) (column|table|constraint)") + ".*\"\"",
                    calls("(create|drop|ensure) index(es)?") + "\"\"",
                    calls("auto migrate", "drop (all|database|collection)")),
            RULES.create("record-deletion", "deleting stored records", WORDS, RECORD_DELETION),
            RULES.create("around-record-deletion", "code around deleting stored records", WORDS, RECORD_DELETION)
                    .on(AROUND),
            RULES.create(
                            "reordered-deletion",
                            "a deletion of stored records is reordered",
                            WORDS,
                            RECORD_DELETION,
                            MODEL_DELETION)
                    .on(REORDERED),
            RULES.create(
                            "bulk-change-filter",
                            "which records are changed or deleted",
                            BLOCKS,
                            "\\.(delete|update)Many\\( \\{ where:")
                    .in(JAVASCRIPT),
            RULES.create("model-deletion", "deleting a stored record", CODE, MODEL_DELETION)
                    .in(PYTHON),
            RULES.create("around-model-deletion", "code around deleting a stored record", CODE, MODEL_DELETION)
                    .in(PYTHON)
                    .on(AROUND),
            RULES.create(
                    "record-update",
                    "changing stored records",
                    WORDS,
                    "\\b" + anyOf(REPOSITORY, DATABASE) + "(\\(\\))?"
                            + methodCalls("(update|patch|replace|upsert)[a-z ]*"),
                    methodCalls("(filter|where|model)[a-z ]*") + ".*\\) ?" + methodCalls("updates?"),
                    calls("update (many|one|table)", "bulk update", "(id|one) and update"),
                    annotations("modifying"),
                    words("on (conflict|duplicate key)") + ".*" + words("update")),
            RULES.create("mapper-statement", "a mapped statement that changes rows", TEXT, "^<(update|delete) id=")
                    .in("\\.xml$"),
            RULES.create(
                            "around-sql-change",
                            "code around SQL that changes data",
                            TEXT,
                            "[\"'`] *(DELETE FROM |UPDATE \\S+ SET |CREATE TABLE|ALTER TABLE)")
                    .on(AROUND),
            RULES.create(
                    "directory-deletion",
                    "deleting files",
                    CODE,
                    calls("rmtree|RemoveAll|remove_dir_all|rimraf|rmSync|fs\\.rm"),
                    calls("deleteDirectory|cleanDirectory|emptyDir|deleteRecursively")),
            RULES.create(
                            "file-deletion",
                            "deleting a file",
                            CODE,
                            calls(
                                    "Files\\.delete\\w*",
                                    "os\\.(remove|unlink|Remove)",
                                    "fs(\\.promises)?\\.unlink\\w*",
                                    "remove_file"))
                    .weak(),
            RULES.create(
                            "orm-mapping",
                            "a persisted mapping",
                            CODE,
                            "^@(\\w+:)?"
                                    + words(
                                            "Entity|Table|TableName|Document|Database",
                                            "Column|ColumnInfo|TableField|Primary\\w*Column|\\w+DateColumn",
                                            "JoinColumn|JoinTable|(One|Many)To(One|Many)",
                                            "Id|GeneratedValue|Enumerated|Embedded|Lob|Convert"),
                            calls("models\\.\\w*(Field|Key)", "(db|sa)\\.Column", "mapped_column"),
                            "= (Column|(db\\.)?relationship)\\(")
                    .on(EXISTING),
            RULES.create("column-tag", "a persisted mapping", TEXT, GO_COLUMN_TAG)
                    .on(EXISTING),
            RULES.create(
                            "entity-field",
                            "a field of a persisted type",
                            CODE,
                            "^@(Entity|Table|TableName|Document|Embeddable|MappedSuperclass|Schema\\(\\))(\\(|$)")
                    .on(AROUND_FIELDS),
            RULES.create("model-struct-field", "a field of a persisted type", TEXT, GO_COLUMN_TAG, "^gorm\\.Model$")
                    .in(GO)
                    .on(AROUND_FIELDS),
            RULES.create(
                            "model-choice",
                            "a stored value of a model",
                            BLOCKS,
                            "\\(models\\.(Text|Integer)Choices\\): \\{ ")
                    .in(PYTHON)
                    .on(LOST),
            RULES.create(
                            "value-encoding",
                            "how stored values are encoded",
                            CODE,
                            calls("pickle\\.dumps?"),
                            methodCalls("set(Hash)?(Key|Value)Serializer"))
                    .on(REMOVED),
            RULES.create(
                            "saved-preference",
                            "a saved preference is changed or removed",
                            CODE,
                            "\\.edit\\(\\) ?\\.put\\w+\\(")
                    .in(JVM)
                    .on(LOST),
            RULES.create(
                            "schema-management",
                            "how the schema is managed",
                            TEXT,
                            words("ddl-auto|hbm2ddl|flyway|liquibase"))
                    .in(CONFIGURATION),
            RULES.create("serial-version", "the serialized form", CODE, words("serialVersionUID"))
                    .in(JVM)
                    .on(REMOVED),
            RULES.create(
                            "format-version",
                            "the version of a stored format",
                            WORDS,
                            "^[a-z ]*"
                                    + words("(schema|format|db|database|storage|file|cache|index|data|store) version")
                                    + "[a-z0-9 :]*= ?(\\d|\"\")")
                    .on(REMOVED),
            RULES.create(
                    "migration-function",
                    "code that migrates or stores data",
                    FUNCTION,
                    words("migrat(e|ion|ions|or)", "on upgrade", "upgrade (db|schema|database)"),
                    words("(write|read) (object|external)", "purge|backfill|retention|vacuum|compaction"),
                    "\\b" + anyOf(REPOSITORY, "store|storage|db|database") + "( impl)?\\."
                            + words("delete|remove|prune|clear|clean ?up")),
            RULES.create(
                            "storage-function",
                            "the form in which data is stored",
                            FUNCTION,
                            "\\.persist\\b",
                            "\\.(save|write|store|dump|encode|marshal|restore) "
                                    + words("state|snapshot|checkpoint|index|cache|record|entry|metadata|to disk"),
                            "[gs]etstate",
                            "\\.(to|from) (db|database)\\b",
                            "\\.convert to (database column|entity attribute)",
                            "\\.get (db )?prep value")
                    .on(REMOVED),
            RULES.create(
                            "browser-storage",
                            "data that a browser stores",
                            CODE,
                            calls("(localStorage|AsyncStorage)\\.(setItem|removeItem|clear)"),
                            calls("createObjectStore|deleteObjectStore|deleteDatabase"))
                    .on(EXISTING));

    private StoredDataRules() {}
}
