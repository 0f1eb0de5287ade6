package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;
import static dev.odd.risk.Diffs.removal;

import java.util.List;

final class StoredDataCases {
    static final List<RuleCase> ALL = List.of(
            RuleCase.strong(
                    "record-deletion",
                    insertion("a.py", "pipe.srem(key, member)"),
                    insertion("a.py", "pipe.sadd(key, member)")),
            RuleCase.strong(
                    "liquibase-change",
                    insertion("changelog.xml", "<dropColumn columnName=\"age\"/>"),
                    insertion("layout.xml", "<column name=\"age\"/>")),
            RuleCase.strong(
                    "database-location", removal("app.yml", "url: jdbc:h2:./data"), removal("app.yml", "url: /data")),
            RuleCase.strong(
                    "migration-file",
                    insertion("db/migration/V2__x.sql", "select 1;"),
                    insertion("db/reports/monthly.sql", "select 1;")),
            RuleCase.strong(
                    "schema-file",
                    insertion("prisma/schema.prisma", "model User {"),
                    insertion("prisma/notes.prisma", "model User {")),
            RuleCase.strong(
                    "table-definition",
                    insertion("a.ts", "export const users = pgTable(\"users\", columns)"),
                    insertion("a.ts", "export const users = table(\"users\", columns)")),
            RuleCase.strong("table-definition", modified("Order.ts", """
                        const a = pgTable("a", {
                          id: serial(),

                        })
                        """, """
                        const a = pgTable("a", {
                          id: serial(),
                          age: integer(),
                        })
                        """), modified("Order.ts", """
                        const a = grid("a", {
                          id: serial(),

                        })
                        """, """
                        const a = grid("a", {
                          id: serial(),
                          age: integer(),
                        })
                        """)),
            RuleCase.strong(
                    "sql-schema-change",
                    insertion("A.java", "run(\"ALTER TABLE users DROP COLUMN age\");"),
                    insertion("A.java", "show(\"You can't alter table settings here\");")),
            RuleCase.strong(
                    "sql-column",
                    removal("A.java", "run(\"age VARCHAR(3)\");"),
                    removal("A.java", "run(\"age IS NOT NULL\");")),
            RuleCase.strong(
                    "sql-row-change",
                    insertion("a.py", "db.execute(\"delete from users where id = ?\")"),
                    insertion("a.py", "label = \"Delete from the list of users\"")),
            RuleCase.strong(
                    "sql-row-change",
                    insertion("a.go", "db.Exec(`UPDATE users SET age = 1`)"),
                    insertion("a.go", "db.Exec(`INSERT INTO users VALUES (1)`)")),
            RuleCase.strong(
                    "sql-row-change",
                    insertion("a.py", "run(\"INSERT INTO a VALUES (1) ON CONFLICT (id) DO UPDATE SET b = 1\")"),
                    insertion("a.py", "run(\"INSERT INTO a VALUES (1) ON CONFLICT (id) DO NOTHING\")")),
            RuleCase.strong(
                    "schema-operation",
                    insertion("a.py", "op.drop_column(\"users\", \"age\")"),
                    insertion("a.py", "grid.add_row(\"a\")")),
            RuleCase.strong(
                    "record-deletion",
                    insertion("A.kt", "userRepository.deleteById(id)"),
                    insertion("A.kt", "userRepository.save(user)")),
            RuleCase.strong(
                    "record-deletion",
                    insertion("a.ts", "await prisma.user.deleteMany({})"),
                    insertion("a.ts", "selected.delete(id)")),
            RuleCase.strong(
                    "record-deletion",
                    insertion("a.ts", "await Hook.delete(hook.id)"),
                    insertion("a.ts", "seen.delete(hook.id)")),
            RuleCase.strong(
                    "record-deletion",
                    insertion("a.ts", "User.findByIdAndDelete(id)"),
                    insertion("a.ts", "seen.loadAndDelete(id)")),
            RuleCase.strong(
                    "around-record-deletion",
                    modified(
                            "A.java",
                            "class A { void a() { cutoff(90); repository.deleteOld(); } }",
                            "class A { void a() { cutoff(30); repository.deleteOld(); } }"),
                    modified(
                            "A.java",
                            "class A { void a() { cutoff(90); } void b() { repository.deleteOld(); } }",
                            "class A { void a() { cutoff(30); } void b() { repository.deleteOld(); } }")),
            RuleCase.strong("reordered-deletion", modified("a.py", """
                        def _a():
                          if real:
                            note()
                            stale.delete()
                        """, """
                        def _a():
                          if real:
                            note()
                          stale.delete()
                        """), modified("a.py", """
                        def _a():
                          if real:
                            note()
                            stale.count()
                        """, """
                        def _a():
                          if real:
                            note()
                          stale.count()
                        """)),
            RuleCase.strong(
                    "bulk-change-filter",
                    modified("a.ts", "rows.deleteMany({ where: { id } })", "rows.deleteMany({ where: { userId } })"),
                    modified("a.ts", "rows.findMany({ where: { id } })", "rows.findMany({ where: { userId } })")),
            RuleCase.strong(
                    "model-deletion", insertion("a.py", "item.delete()"), insertion("a.py", "canvas.delete(shape)")),
            RuleCase.strong("around-model-deletion", modified("a.py", """
                        def _a():
                          if age > 30:
                            item.delete()
                        """, """
                        def _a():
                          if age > 7:
                            item.delete()
                        """), modified("a.py", """
                        def _a():
                          if age > 30:
                            item.save()
                        """, """
                        def _a():
                          if age > 7:
                            item.save()
                        """)),
            RuleCase.strong(
                    "record-update",
                    insertion("a.ts", "await ctx.db.patch(id, row)"),
                    insertion("a.ts", "await ctx.db.insert(row)")),
            RuleCase.strong(
                    "mapper-statement",
                    insertion("UserMapper.xml", "<delete id=\"all\">"),
                    insertion("UserMapper.xml", "<select id=\"all\">")),
            RuleCase.strong("around-sql-change", modified("a.py", """
                        def _a():
                          x = 1
                          run("DELETE FROM a")
                        """, """
                        def _a():
                          x = 2
                          run("DELETE FROM a")
                        """), modified("a.py", """
                        def _a():
                          x = 1
                          run("SELECT * FROM a")
                        """, """
                        def _a():
                          x = 2
                          run("SELECT * FROM a")
                        """)),
            RuleCase.strong(
                    "directory-deletion",
                    insertion("a.py", "shutil.rmtree(folder)"),
                    insertion("a.py", "shutil.copytree(a, b)")),
            RuleCase.weak(
                    "file-deletion",
                    insertion("A.java", "Files.delete(path);"),
                    insertion("A.java", "Files.exists(path);")),
            RuleCase.strong(
                    "orm-mapping",
                    removal("A.java", "@Column(name = \"age\") int age;"),
                    removal("A.java", "@Nullable String age;")),
            RuleCase.strong("orm-mapping", modified("a.ts", """
                        class A {
                          @Column({ nullable: false })
                          a: string
                        }
                        """, """
                        class A {
                          @Column({ nullable: true })
                          a: string
                        }
                        """), modified("a.ts", """
                        class A {
                          @Input({ required: false })
                          a: string
                        }
                        """, """
                        class A {
                          @Input({ required: true })
                          a: string
                        }
                        """)),
            RuleCase.strong("column-tag", removal("a.go", """
                        type a struct {
                          age int `gorm:"column:age"`
                        }
                        """), removal("a.go", """
                        type a struct {
                          age int
                        }
                        """)),
            RuleCase.strong(
                    "entity-field",
                    modified(
                            "A.java",
                            "@Entity class A { private int a;  }",
                            "@Entity class A { private int a; private int b; }"),
                    modified(
                            "A.java",
                            "@Service class A { private int a;  }",
                            "@Service class A { private int a; private int b; }")),
            RuleCase.strong("entity-field", modified("A.kt", """
                        @Entity
                        data class A(val a: Int)
                        """, """
                        @Entity
                        data class A(val a: Int, val b: Int = 0)
                        """), modified("A.kt", """
                        @Entity
                        class A(val a: Int) {

                        }
                        """, """
                        @Entity
                        class A(val a: Int) {
                          fun b() = 1
                        }
                        """)),
            RuleCase.strong("model-struct-field", modified("a.go", """
                        type a struct {
                          gorm.Model

                        }
                        """, """
                        type a struct {
                          gorm.Model
                          age int
                        }
                        """), modified("a.go", """
                        type a struct {
                          tea.Model

                        }
                        """, """
                        type a struct {
                          tea.Model
                          age int
                        }
                        """)),
            RuleCase.strong("model-choice", modified("a.py", """
                        class _A(models.TextChoices):
                          B = "b"
                        """, """
                        class _A(models.TextChoices):
                          B = "c"
                        """), modified("a.py", """
                        class _A(models.TextChoices):
                          B = "b"

                        """, """
                        class _A(models.TextChoices):
                          B = "b"
                          C = "c"
                        """)),
            RuleCase.strong(
                    "value-encoding", removal("a.py", "pickle.dump(seen, out)"), removal("a.py", "pprint(seen, out)")),
            RuleCase.strong(
                    "saved-preference",
                    modified("A.java", "prefs.edit().putInt(\"at\", at);", "prefs.edit().putInt(\"position\", at);"),
                    modified("A.java", "prefs.edit().putInt(\"at\", at);", "prefs.edit().putInt(\"at\", now);")),
            RuleCase.strong(
                    "schema-management",
                    insertion("application.yml", "ddl-auto: update"),
                    insertion("application.yml", "show-sql: true")),
            RuleCase.strong(
                    "serial-version",
                    removal("A.java", "class A { static final long serialVersionUID = 1; }"),
                    removal("A.java", "class A { static final long version = 1; }")),
            RuleCase.strong(
                    "format-version",
                    removal("a.rs", "const FORMAT_VERSION: u32 = 2;"),
                    removal("a.rs", "const APP_VERSION: u32 = 2;")),
            RuleCase.strong("migration-function", insertion("a.py", """
                        def migrate(row):
                          row.x = 1
                        """), insertion("a.py", """
                        def integrate(row):
                          row.x = 1
                        """)),
            RuleCase.strong(
                    "migration-function",
                    modified(
                            "UserDao.java",
                            "class UserDao { void remove() { by(a); } }",
                            "class UserDao { void remove() { by(b); } }"),
                    modified(
                            "UserDao.java",
                            "class UserList { void remove() { by(a); } }",
                            "class UserList { void remove() { by(b); } }")),
            RuleCase.strong("storage-function", removal("a.go", """
                        func writeSnapshot() {
                          w.put(1)
                        }
                        """), removal("a.go", """
                        func writeBanner() {
                          w.put(1)
                        }
                        """)),
            RuleCase.strong(
                    "browser-storage",
                    removal("a.ts", "localStorage.setItem(\"cart\", json)"),
                    removal("a.ts", "localStorage.getItem(\"cart\")")));

    private StoredDataCases() {}
}
