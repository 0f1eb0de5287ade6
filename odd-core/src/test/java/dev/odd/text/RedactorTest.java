package dev.odd.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactorTest {
    private final Redactor redactor = Redactor.standard();

    /** Built from parts, so that no scanner takes this file for a leak. */
    static Stream<String> listTokens() {
        String random = "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYz123";
        return Stream.of(
                "ghp_" + random,
                "github_pat_11" + random,
                "glpat-" + random,
                "npm_" + random,
                "hf_" + random,
                "AKIA" + "ABCDEFGH12345678",
                "AIza" + random,
                "sk-ant-api03-" + random,
                "sk-" + random,
                "sk_live_" + random,
                "xoxb-" + "123456789012-" + random,
                "eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0." + random,
                "-----BEGIN RSA " + "PRIVATE KEY-----\n" + random + "\n" + random + "==\n-----END RSA "
                        + "PRIVATE KEY-----",
                "-----BEGIN " + "PRIVATE KEY-----\n" + random + "\n" + random,
                "-----BEGIN " + "PRIVATE KEY-----\n> " + random + "\n> Zw==\n> -----END PRIVATE KEY-----",
                "-----BEGIN " + "PRIVATE KEY-----\\n\" +\n\"" + random + "\\n\" +\n\"-----END PRIVATE KEY-----");
    }

    @ParameterizedTest
    @MethodSource("listTokens")
    void knownShapeIsRedacted(String token) {
        assertThat(redactor.redact("Use " + token + ", please.")).isEqualTo("Use [redacted], please.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', quoteCharacter = '~', textBlock = """
            postgres://app:s3cr@t@db:5432/x # postgres://app:[redacted]@db:5432/x
            deploy --password hunter2 --force # deploy --password [redacted] --force
            deploy --api-key=abc --force # deploy --api-key=[redacted] --force
            DB_PASSWORD='two words' mvn test # DB_PASSWORD='[redacted]' mvn test
            mvn -Ddb.password=x test # mvn -Ddb.password=[redacted] test
            GET /x?access_token=abc&page=2 # GET /x?access_token=[redacted]&page=2
            {"client_secret": "open sesame"} # {"client_secret": "[redacted]"}
            SECRET_KEY_BASE=9f8e7d6c DB_PASS=x # SECRET_KEY_BASE=[redacted] DB_PASS=[redacted]
            PASSWORD="it's-a-s3cret" pwd='$ecr3tPw' # PASSWORD="[redacted]" pwd='[redacted]'
            postgres://u:ab/cd9@h/db # postgres://u:[redacted]@h/db
            password: hunter22 # password: [redacted]
            -H 'Authorization: Bearer abcdefghijkl' # -H 'Authorization: Bearer [redacted]'
            curl -u app:hunter2 localhost # curl -u app:[redacted] localhost
            mysql -u root -phunter2 shop # mysql -u root -p[redacted] shop
            creds are deploy:Zx81!kqpL # creds are deploy:[redacted]
            set DBPWD=Orac1eProd # set DBPWD=[redacted]
            jwt.sign(payload, 'veryQuiet99') # jwt.sign(payload, '[redacted]')
            let db_pass = String::from("f3rrisCrab") # let db_pass = String::from("[redacted]")
            sqlplus hr/Recurs0s@db:1521/x # sqlplus hr/[redacted]@db:1521/x
            ssh in as deploy with Zx81!kqpL # ssh in as deploy with [redacted]
            the password is purple-monkey-42 # the password is [redacted]
            POSTGRES_PASSWORD: swordfish # POSTGRES_PASSWORD: [redacted]
            the PIN is 483920 # the PIN is [redacted]
            The passphrase for the backup is "mossy pickle avenue" # The passphrase for the backup is "[redacted]"
            SMTP_PASS=abcd qmzn xhrt bvpa # SMTP_PASS=[redacted]
            <name>db.password</name> <value>swordfish</value> # <name>db.password</name> <value>[redacted]</value>
            echo 'app:swordfish' | sudo chpasswd # echo 'app:[redacted]' | sudo chpasswd
            the shared secret of both services is orchid-9-ballast # the shared secret of both services is [redacted]
            sudo password is ladybug, go ahead # sudo password is [redacted], go ahead
            REDIS_AUTH=cacheme9 # REDIS_AUTH=[redacted]
            db:5432:sales:app:Pivot!Table5 # db:5432:sales:app:[redacted]
            passphrase: "purple monkey drives" # passphrase: "[redacted]"
            postgres://app:Walnut-88x@db/app # postgres://app:[redacted]@db/app
            dbPass := "g0pherBurrow" # dbPass := "[redacted]"
            <secret><![CDATA[a<9&Kite>Zq]]></secret> # <secret><![CDATA[[redacted]]]></secret>
            Sign in as user app with password sunflowerpatch # Sign in as user app with password [redacted]
            SECRET_KEY=x7v&b8n(p5c)e3h_j6u next # SECRET_KEY=[redacted] next
            set DBPASS=Fjord2217 && run # set DBPASS=[redacted] && run
            My password's Juniper_88x # My password's [redacted]
            The seed for the test user is KR7XQ2LM4VZT6BWN # The seed for the test user is [redacted]
            API key: aB3dE5fG7hJ9kL1m # API key: [redacted]
            the password is Tr0ub4dor&3. # the password is [redacted].
            The password for the staging database is Winter2026!, thanks # The password for the staging database is [redacted], thanks
            la contraseña es Verano2026 # la contraseña es [redacted]
            **Password:** `swordfish` # **Password:** `[redacted]`
            | token | aB3dE5fG7hJ9kL1m | # | token | [redacted] |
            <password>swordfish</password> # <password>[redacted]</password>
            <add key="DbPassword" value="swordfish"/> # <add key="DbPassword" value="[redacted]"/>
            STRIPE_KEY=aB3dE5fG7hJ9kL1m # STRIPE_KEY=[redacted]
            "password" : "swordfish" # "password" : "[redacted]"
            source.setPassword("swordfish"); # source.setPassword("[redacted]");
            props.put("db.password", "swordfish") # props.put("db.password", "[redacted]")
            CREATE USER a WITH PASSWORD 'swordfish'; # CREATE USER a WITH PASSWORD '[redacted]';
            CREATE USER a IDENTIFIED BY 'swordfish'; # CREATE USER a IDENTIFIED BY '[redacted]';
            docker login -u app -p hunter22 # docker login -u app -p [redacted]
            redis-cli -h cache -a hunter22 ping # redis-cli -h cache -a [redacted] ping
            https://aB3dE5fG7hJ9kL1m@host/repo.git # https://[redacted]@host/repo.git
            https://host/blob?sv=2024&sig=aB3dE5fG7hJ9kL1m&sp=r # https://host/blob?sv=2024&sig=[redacted]&sp=r
            Server=db;Pwd=swordfish;Timeout=5 # Server=db;Pwd=[redacted];Timeout=5
            auth=("app", "hunter22") # auth=("app", "[redacted]")
            log in with admin / Winter2026! # log in with admin / [redacted]
            Use hunter22 as the database password # Use [redacted] as the database password
            app:hunter22@tcp(db:3306)/shop # app:[redacted]@tcp(db:3306)/shop
            """)
    void namedValueIsRedactedOnce(String text, String redacted) {
        assertThat(redactor.redact(text)).isEqualTo(redacted);
        assertThat(redactor.redact(redacted)).isEqualTo(redacted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Revert 4be19c2f0a7d3e5b8c9d1e2f3a4b5c6d7e8f9a0b",
                "id 123e4567-e89b-12d3-a456-426614174000",
                "Reset the password: it should expire",
                "Add a --password option to the CLI",
                "TOKEN=$TOKEN make",
                "token = lexer.next2()",
                "if (password == null)",
                "https://example.org:8080/a@b",
                "max_tokens=4096",
                "TOKEN_LIMIT=100000 bypass=1",
                "TOKEN_URL=https://h/v2",
                "task-queue-for-the-background-workers",
                "the bearer of this message",
                "secret: ${{ secrets.KEY }}",
                "password: required",
                "Call fetch(url, {credentials: \"include\"})",
                "add a --token parameter",
                "SMTP_PASSWORD=\nSMTP_PORT=587",
                "Fail if the password is incorrect, or the password is missing.",
                "Rename `apiKey` to `accessKeyId`",
                "'password' => 'required|min:8'",
                "{\"error\": \"invalid_token\", \"error_description\": \"expired\"}",
                "password = models.CharField(max_length=128)",
                "curl -H \"Authorization: Bearer $TOKEN\" localhost:8080/me",
                "Design token: color-primary-500",
                "Second pass: `final`; verifier PASS S1-S4, 12 pass, exit0",
                "login(password=password)",
                "connect(user=name, password=pw)",
                "apiKey: process.env.STRIPE_KEY",
                "password = os.environ[\"DB_PASSWORD\"]",
                "Hash the password with argon2id, and sign the token with RS256",
                "The API key is base64-encoded, and the secret is 256-bit",
                "The password must be 12-64 characters",
                "The token bug was fixed in 4be19c2f0a7d3e5b8c9d1e2f3a4b5c6d7e8f9a0b",
                "Idempotency-Key: 123e4567-e89b-12d3-a456-426614174000",
                "errors.password = \"Password is too short\"",
                "postgres://user:password@localhost/db",
                "API_KEY=your-api-key-here",
                "private key: /etc/ssl/private/server2.pem",
                "Accept keys that start with -----BEGIN PRIVATE KEY----- and reject others",
                "docker run -u 1000:1000 -p 8080:80 app",
                "Move the secret to AWS_S3_SECRET, see PROJ-1234"
            })
    void ordinaryTextIsUnchanged(String text) {
        assertThat(redactor.redact(text)).isEqualTo(text);
    }

    @Test
    void longValueIsRedactedWhole() {
        assertThat(redactor.redact("token: " + "aB3".repeat(5_000) + " next")).isEqualTo("token: [redacted] next");
    }

    @Test
    void hostAddsPattern() {
        Redactor extended = redactor.withPattern(Pattern.compile("ACME-\\d+"))
                .withPattern(Pattern.compile("vault:(?<secret>\\w+)"));

        assertThat(extended.redact("ACME-12 vault:abc")).isEqualTo("[redacted] vault:[redacted]");
    }

    @Test
    void hostAddsName() {
        assertThat(redactor.withSecretName("Kennwort").redact("KENNWORT=geheim"))
                .isEqualTo("KENNWORT=[redacted]");
    }
}
