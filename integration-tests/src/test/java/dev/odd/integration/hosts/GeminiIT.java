package dev.odd.integration.hosts;

class GeminiIT extends HostStories {
    GeminiIT() {
        super(new GeminiDriver());
    }
}
