#pragma once

#include "Document/Document.h"
#include "Names/Quoting.h"

namespace ZConstruct::Detail::Saving
{
/** The issues of one document. However many there are, the list stays short, and counts the rest. */
class FIssueList
{
public:
	void Add(ELoadIssue Kind, const uint8* Place, FStringView Message);

	/** The first drop as an error, or success. */
	FStatus GetFirstDrop(const FDocument& Document) const;

	/** Moves the issues to Report, or to the innermost FLoadReportScope, or else logs those that lost something. */
	void Deliver(const FDocument& Document, FLoadReport* Report);

private:
	static constexpr int32 MaxIssues = 1000;
	static constexpr int32 MaxPlacesOfMessage = 10;

	struct FEntry
	{
		const uint8* Place;
		FLoadIssue Issue;
	};

	struct FMessageUse
	{
		int32 NumPlaces = 0;
		int32 Latest = 0;
	};

	TArray<FEntry> Entries;
	TMap<FString, FMessageUse> Messages;
};
}
