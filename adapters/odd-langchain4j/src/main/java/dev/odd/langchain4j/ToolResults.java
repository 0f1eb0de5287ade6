package dev.odd.langchain4j;

import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.odd.framework.ResultAdapter;

/** Reads and creates LangChain4j's tool results. */
enum ToolResults implements ResultAdapter<ToolExecutionResult> {
    ADAPTER;

    @Override
    public String getText(ToolExecutionResult result) {
        return Contents.joinText(result.resultContents());
    }

    @Override
    public boolean isError(ToolExecutionResult result) {
        return result.isError();
    }

    @Override
    public ToolExecutionResult createSuccess(String text) {
        return ToolExecutionResult.builder().resultText(text).build();
    }

    @Override
    public ToolExecutionResult createError(String text) {
        return ToolExecutionResult.builder().resultText(text).isError(true).build();
    }

    @Override
    public ToolExecutionResult appendNote(ToolExecutionResult result, String note) {
        return ToolExecutionResult.builder()
                .resultContents(Contents.appendText(result.resultContents(), note))
                .result(result.result())
                .isError(result.isError())
                .attributes(result.attributes())
                .build();
    }
}
