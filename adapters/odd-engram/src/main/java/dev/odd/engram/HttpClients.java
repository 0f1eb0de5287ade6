package dev.odd.engram;

import java.net.URI;
import java.net.http.HttpClient;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** The shared HTTP clients, one for each scheme. They use no proxy and follow no redirect. */
final class HttpClients {
    private static final Map<String, HttpClient> BY_SCHEME = new ConcurrentHashMap<>();

    static {
        // Otherwise an exiting JVM waits 300 ms for the selector thread of each client.
        try {
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(
                            () -> BY_SCHEME.values().forEach(HttpClient::shutdownNow), "odd-engram-shutdown"));
        } catch (IllegalStateException _) {
            // The JVM is already exiting.
        }
    }

    private HttpClients() {}

    static HttpClient getClient(URI server) {
        return BY_SCHEME.computeIfAbsent(server.getScheme(), HttpClients::createClient);
    }

    private static HttpClient createClient(String scheme) {
        HttpClient.Builder builder = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .followRedirects(HttpClient.Redirect.NEVER);
        if (scheme.equals("http")) {
            // Loading the default TLS context is half of a client's start-up time, and plain HTTP never uses it.
            builder.sslContext(new SSLContext(null, null, "none") {}).sslParameters(new SSLParameters());
        }
        return builder.build();
    }
}
