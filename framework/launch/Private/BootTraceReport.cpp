#include "BootTraceReport.h"

#include "HAL/PlatformProcess.h"
#include "Serialization/JsonSerializer.h"

namespace ZConstruct::Detail
{
static void AppendTreeLine(FString& Text, double Seconds, const FString& Label)
{
	Text += FString::Printf("%9.3f ms  %s\n", Seconds * 1000, *Label.TrimEnd());
}

/** Appends the spans from First on that share its parent. */
static void AppendSiblings(FString& Text, const TArray<FBootTraceSpan>& Spans, int32 First, const FString& Indent)
{
	constexpr int32 MaxAlike = 20;
	const int32 Depth = Spans.IsEmpty() ? 0 : Spans[First].Depth;
	TArray<int32> Shown;
	TMap<FString, int32> Counts;
	TMap<FString, double> FoldedSeconds;
	for (int32 Index = First; Index < Spans.Num() && Spans[Index].Depth >= Depth; ++Index)
	{
		if (const FBootTraceSpan& Span = Spans[Index]; Span.Depth == Depth)
		{
			const bool bShow = ++Counts.FindOrAdd(Span.Name) <= MaxAlike || Span.Name == "Module";
			bShow ? void(Shown.Add(Index))
				  : void(FoldedSeconds.FindOrAdd(Span.Name) += Span.EndSeconds - Span.StartSeconds);
		}
	}

	int32 LinesLeft = Shown.Num() + FoldedSeconds.Num();
	const auto Draw = [&](const TCHAR* IfLast, const TCHAR* Otherwise)
	{ return Depth == 0 ? FString() : Indent + (LinesLeft == 0 ? IfLast : Otherwise); };
	for (const int32 Index : Shown)
	{
		--LinesLeft;
		const FBootTraceSpan& Span = Spans[Index];
		AppendTreeLine(Text, Span.EndSeconds - Span.StartSeconds, Draw("└ ", "├ ") + Span.Name + " " + Span.Subject);
		if (Spans.IsValidIndex(Index + 1) && Spans[Index + 1].Depth > Depth)
		{
			AppendSiblings(Text, Spans, Index + 1, Draw("  ", "│ "));
		}
	}
	for (const auto& [Name, Seconds] : FoldedSeconds)
	{
		--LinesLeft;
		AppendTreeLine(
			Text, Seconds, Draw("└ ", "├ ") + FString::Printf("%s, %d more", *Name, Counts[Name] - MaxAlike));
	}
}

FString FormatBootTree(const TArray<FBootTraceSpan>& Spans)
{
	FString Text;
	AppendSiblings(Text, Spans, 0, {});
	double End = 0;
	for (const FBootTraceSpan& Span : Spans)
	{
		End = FMath::Max(End, Span.EndSeconds);
	}
	AppendTreeLine(Text, Spans.IsEmpty() ? 0 : End - Spans[0].StartSeconds, "in all");
	return Text;
}

FString FormatChromeTrace(const TArray<FBootTraceSpan>& Spans)
{
	const auto Microseconds = [&](double Time) { return FMath::RoundToDouble((Time - Spans[0].StartSeconds) * 1e6); };
	TArray<TSharedPtr<FJsonValue>> Events;
	for (const FBootTraceSpan& Span : Spans)
	{
		const TSharedPtr<FJsonObject> Event = MakeShared<FJsonObject>();
		Event->SetStringField("name", (Span.Name + " " + Span.Subject).TrimEnd());
		Event->SetStringField("ph", "X");
		Event->SetNumberField("ts", Microseconds(Span.StartSeconds));
		Event->SetNumberField("dur", Microseconds(Span.EndSeconds) - Microseconds(Span.StartSeconds));
		Event->SetNumberField("pid", FPlatformProcess::GetCurrentProcessId());
		Event->SetNumberField("tid", 1);
		Events.Add(MakeShared<FJsonValueObject>(Event));
	}
	const TSharedPtr<FJsonObject> Root = MakeShared<FJsonObject>();
	Root->SetArrayField("traceEvents", MoveTemp(Events));
	return FJsonSerializer::ToString(Root, false) + "\n";
}
}
