#pragma once

// Part of Internationalization/Text.h.
#include "Internationalization/Text.h"

/** Gathers lines, each indented by four spaces a level, into one text that follows the culture. */
class CORE_API FTextBuilder
{
public:
	void Indent() { ++IndentCount; }
	void Unindent() { IndentCount -= IndentCount > 0 ? 1 : 0; }

	void AppendLine(const FText& Text = FText());
	void AppendLine(const FString& String) { AppendLine(FText::AsCultureInvariant(String)); }
	void AppendLine(const TCHAR* String) { AppendLine(FText::AsCultureInvariant(String)); }
	void AppendLine(const FName& Name) { AppendLine(Name.ToString()); }

	/** Takes what FText::Format does. */
	template <typename... ArgumentTypes>
	void AppendLineFormat(const FTextFormat& Pattern, const ArgumentTypes&... Arguments)
	{
		AppendLine(FText::Format(Pattern, Arguments...));
	}

	void Clear() { Lines.Reset(); }
	[[nodiscard]] bool IsEmpty() const { return Lines.IsEmpty(); }
	[[nodiscard]] int32 GetNumLines() const { return Lines.Num(); }
	[[nodiscard]] FText ToText() const;

private:
	TArray<FText> Lines;
	int32 IndentCount = 0;
};
