package dev.odd.risk;

import dev.odd.risk.internal.source.Tokens;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Risk lines as agents write them. */
final class RiskLineReader {
    private static final int MAX_LINE_LENGTH = 2_000;
    private static final String EMPHASIS = "[*_`]*+";
    private static final String LINE_PREFIX = "^[\\s#*_`+•-]*+(?:\\d+[.)] )?";
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:" + LINE_PREFIX + "|[.!] )" + EMPHASIS + "(?:risk|riesgo)s?" + EMPHASIS + " ?:");
    private static final Pattern NONE = Pattern.compile("(?i)[\\s*_`]*+(none|ninguno|ninguna)(?![\\p{L}\\d])");

    /** The words between "none" and an item that does apply, as in "none except item 2". */
    private static final Pattern EXCEPTION = Pattern.compile(
            "(?iu)[\\s*_`,]++(?:except|apart from|other than|besides|beyond|salvo|excepto) (?:for |el |los )?(?=[*_`]*+[ií]tems? #?\\d)");

    private static final String SEPARATORS = "(?:[\\s*_`,;/&+]|and\\b|y\\b|e\\b)*+";
    private static final String ITEM_WORD = "(?:[ií]tems?[\\s*_`]*+)?";
    private static final String NUMBER = "#?(\\d{1,3})(?![\\d%]|\\.\\d)";
    private static final Pattern ITEM = Pattern.compile("(?iu)" + SEPARATORS + ITEM_WORD + NUMBER + EMPHASIS + " *+");
    private static final Pattern NEXT_ITEM = Pattern.compile("(?iu)[,;.] +(?:and |y |e )?[ií]tem \\d|$");

    private RiskLineReader() {}

    static List<RiskLine> findAll(String message) {
        List<RiskLine> riskLines = new ArrayList<>();
        String fence = "";
        for (String rawLine : message.lines().toList()) {
            String line = rawLine.strip();
            if (!fence.isEmpty()) {
                fence = line.startsWith(fence) && parseFence(line).equals(line) ? "" : fence;
            } else if (!parseFence(line).isEmpty()) {
                fence = parseFence(line);
            } else if (!line.startsWith(">")) {
                Matcher label = LABEL.matcher(line);
                if (label.find()) {
                    parseValue(line.substring(label.end())).ifPresent(riskLines::add);
                }
            }
        }
        return List.copyOf(riskLines);
    }

    static Optional<RiskLine> parse(String line) {
        Matcher label = LABEL.matcher(line);
        return parseValue(label.lookingAt() ? line.substring(label.end()) : line);
    }

    private static String parseFence(String line) {
        int length = 0;
        while (length < line.length() && line.charAt(length) == line.charAt(0) && "`~".indexOf(line.charAt(0)) >= 0) {
            length++;
        }
        return length < 3 || line.indexOf('`', length) > 0 ? "" : line.substring(0, length);
    }

    private static Optional<RiskLine> parseValue(String text) {
        String value = Texts.abbreviate(text, MAX_LINE_LENGTH);
        Matcher none = NONE.matcher(value);
        if (!none.lookingAt()) {
            return parseItems(value);
        }
        Matcher exception = EXCEPTION.matcher(value).region(none.end(), value.length());
        return exception.lookingAt() ? parseItems(value.substring(exception.end())) : Optional.of(RiskLine.NONE);
    }

    private static Optional<RiskLine> parseItems(String value) {
        Map<RiskItem, String> items = new EnumMap<>(RiskItem.class);
        List<RiskItem> awaitingReason = new ArrayList<>();
        Matcher number = ITEM.matcher(value);
        int offset = 0;
        while (number.region(offset, value.length()).lookingAt() && isItem(number, value)) {
            Optional<RiskItem> item = RiskItem.of(Integer.parseInt(number.group(1)));
            if (item.isEmpty()) {
                return Optional.empty();
            }
            items.putIfAbsent(item.get(), "");
            awaitingReason.add(item.get());
            offset = findReasonEnd(value, number.end());
            String reason = parseReason(value.substring(number.end(), offset));
            if (!reason.isEmpty()) {
                awaitingReason.forEach(waiting -> items.put(waiting, reason));
                awaitingReason.clear();
            }
        }
        return items.isEmpty() ? Optional.empty() : Optional.of(new RiskLine(items));
    }

    /** In "3 files changed", the number is not an item. */
    private static boolean isItem(Matcher number, String value) {
        String rest = value.substring(number.end());
        return number.group().toLowerCase(Locale.ROOT).contains("tem") || !rest.matches("(?!(and|y|e) )\\p{L}.*");
    }

    private static int findReasonEnd(String value, int start) {
        if (value.startsWith("(", start)) {
            int depth = 0;
            for (int offset = start; offset < value.length(); offset++) {
                depth += Tokens.getDepthChange(value.substring(offset, offset + 1), "(", ")");
                if (depth == 0) {
                    return offset + 1;
                }
            }
            return value.length();
        }
        Matcher next = NEXT_ITEM.matcher(value);
        boolean hasSeparator = start < value.length() && ":—–-".indexOf(value.charAt(start)) >= 0;
        return hasSeparator && next.find(start) ? next.start() : start;
    }

    private static String parseReason(String text) {
        if (text.isEmpty()) {
            return "";
        }
        boolean isParenthesized = text.startsWith("(") && text.endsWith(")");
        return (isParenthesized
                        ? text.substring(1, text.length() - 1)
                        : text.substring(1).replaceFirst("[.*]{1,3}$", ""))
                .strip();
    }
}
