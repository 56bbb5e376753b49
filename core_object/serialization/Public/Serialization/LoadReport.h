#pragma once

#include "Containers/UnrealString.h"

/** What became of a stored value that did not fit today's classes as it was. */
enum class ELoadIssue : uint8
{
	Redirected, // Found under its new name.
	Converted, // Stored as another type, and loaded.
	Dropped, // Not loaded: the property keeps its default, or the reference is null.
};

/** One line of an FLoadReport. */
struct COREUOBJECT_API FLoadIssue
{
	/** "Hero.json:7:14: Hero.Helth: dropped: Hero has no property 'Helth'. Did you mean 'Health'?" */
	[[nodiscard]] FString ToString() const;

	ELoadIssue Kind = ELoadIssue::Dropped;
	FString File;

	/** From 1 in JSON, and 0 in the binary form. */
	int32 Line = 0;
	int32 Column = 0;

	/** The object and the way to the value: "Hero.Items[2].Weight". */
	FString Path;
	FString Message;

	/** Above 1 if it also stands for later places with the same message. */
	int32 Count = 1;
};

/** What a load redirected, converted or dropped. Point FLoadOptions::Report at one, and each load adds to it. */
struct COREUOBJECT_API FLoadReport
{
	[[nodiscard]] bool IsEmpty() const { return Issues.IsEmpty(); }

	/** Whether saving the loaded objects over the file would lose something that it holds. */
	[[nodiscard]] bool HasDropped() const;

	/** One issue on each line. */
	[[nodiscard]] FString ToString() const;

	TArray<FLoadIssue> Issues;
};

/**
 * While it exists, loads on this thread that have no report of their own, such as LoadObject and Serialize, use this.
 */
class COREUOBJECT_API FLoadReportScope
{
public:
	UE_NONCOPYABLE(FLoadReportScope)
	explicit FLoadReportScope(FLoadReport& Report);
	~FLoadReportScope();

private:
	FLoadReport* Enclosing;
};
