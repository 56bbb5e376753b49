// Texts made of several others.
#include "Internationalization/Text.h"

FText FText::Join(const FText& Delimiter, const TArray<FText>& Texts)
{
	FFormatOrderedArguments Arguments;
	for (const FText& Text : Texts)
	{
		Arguments.Emplace(Text);
	}
	return Join(Delimiter, Arguments);
}

FText FText::Join(const FText& Delimiter, const FFormatOrderedArguments& Arguments)
{
	if (Arguments.IsEmpty())
	{
		return {};
	}
	FString Pattern = "{0}";
	for (int32 Index = 1; Index < Arguments.Num(); ++Index)
	{
		Pattern.Appendf("{%d}{%d}", Arguments.Num(), Index);
	}
	FFormatOrderedArguments All = Arguments;
	All.Emplace(Delimiter);
	return Format(INVTEXT(Pattern), All);
}

void FTextBuilder::AppendLine(const FText& Text)
{
	Lines.Add(IndentCount == 0 ? Text : FText::Format(INVTEXT(FString::ChrN(4 * IndentCount, ' ') + "{0}"), Text));
}

FText FTextBuilder::ToText() const
{
	return FText::Join(INVTEXT(LINE_TERMINATOR), Lines);
}
