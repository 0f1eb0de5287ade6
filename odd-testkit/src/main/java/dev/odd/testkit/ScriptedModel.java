package dev.odd.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A model that returns fixed steps, and records its input before each. An adapter's fake model wraps one. */
public final class ScriptedModel {
    private final List<Step> steps;
    private final List<String> inputs = new ArrayList<>();
    private final Map<Integer, Runnable> actionsByIndex = new HashMap<>();

    /** Creates a model that returns these steps in order. */
    public ScriptedModel(Step... steps) {
        this.steps = List.of(steps);
    }

    /**
     * Runs {@code action} just before the first occurrence of {@code step} is returned, as something that happens while
     * the model generates. An exception from it propagates from {@link #next}.
     *
     * @throws IllegalArgumentException if {@code step} is not in the script
     */
    public synchronized ScriptedModel runBefore(Step step, Runnable action) {
        int index = steps.indexOf(step);
        if (index < 0) {
            throw new IllegalArgumentException("step is not in the script: " + step);
        }
        actionsByIndex.put(index, action);
        return this;
    }

    /**
     * Returns the next step.
     *
     * @param input the last message that the model received: the user's message, a tool's result or a send-back
     * @throws AssertionError if no step remains
     */
    public synchronized Step next(String input) {
        int index = inputs.size();
        if (index == steps.size()) {
            throw new AssertionError("The script has no step left for the input: " + input);
        }
        inputs.add(input);
        actionsByIndex.getOrDefault(index, () -> {}).run();
        return steps.get(index);
    }

    /**
     * Returns the input that followed the first occurrence of {@code step}.
     *
     * @throws AssertionError if {@code step} is not in the script, or no input followed it
     */
    public synchronized String answerTo(Step step) {
        int index = steps.indexOf(step);
        if (index < 0 || index + 1 >= inputs.size()) {
            throw new AssertionError("No input followed " + step + ". The inputs were: " + inputs);
        }
        return inputs.get(index + 1);
    }

    /** Whether every step has been returned. */
    public synchronized boolean isFinished() {
        return inputs.size() == steps.size();
    }
}
