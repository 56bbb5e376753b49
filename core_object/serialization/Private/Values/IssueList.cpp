#include "Values/IssueList.h"

#include "UObject/UObjectGlobals.h"

using namespace ZConstruct::Detail::Saving;

static thread_local FLoadReport* GScopedReport = nullptr;

FLoadReportScope::FLoadReportScope(FLoadReport& Report)
	: Enclosing(GScopedReport)
{
	GScopedReport = &Report;
}

FLoadReportScope::~FLoadReportScope()
{
	GScopedReport = Enclosing;
}

FString FLoadIssue::ToString() const
{
	constexpr const TCHAR* KindNames[] = {"redirected", "converted", "dropped"};
	const FString Text = DescribePlace(*this) + KindNames[static_cast<int32>(Kind)] + ": " + Message;
	return Count > 1 ? Text + FString::Printf(" (and %d more)", Count - 1) : Text;
}

bool FLoadReport::HasDropped() const
{
	return Issues.ContainsByPredicate([](const FLoadIssue& Issue) { return Issue.Kind == ELoadIssue::Dropped; });
}

FString FLoadReport::ToString() const
{
	return FString::JoinBy(Issues, "\n", [](const FLoadIssue& Issue) { return Issue.ToString(); });
}

namespace ZConstruct::Detail::Saving
{

void FIssueList::Add(ELoadIssue Kind, const uint8* Place, FStringView Message)
{
	FString Text(Message);
	if (Entries.Num() >= MaxIssues && !Messages.Contains(Text))
	{
		Text = Kind == ELoadIssue::Dropped ? "other values were dropped" : "other values were converted or redirected";
	}
	FMessageUse& Use = Messages.FindOrAdd(Text);
	if (Use.NumPlaces == MaxPlacesOfMessage || (Use.NumPlaces > 0 && Entries.Num() >= MaxIssues))
	{
		++Entries[Use.Latest].Issue.Count;
		return;
	}
	FLoadIssue Issue;
	Issue.Kind = Kind;
	Issue.Message = MoveTemp(Text);
	Use = {Use.NumPlaces + 1, Entries.Add({Place, MoveTemp(Issue)})};
}

FStatus FIssueList::GetFirstDrop(const FDocument& Document) const
{
	const FEntry* Drop =
		Entries.FindByPredicate([](const FEntry& Entry) { return Entry.Issue.Kind == ELoadIssue::Dropped; });
	return Drop ? Document.MakeError(Drop->Place, Drop->Issue.Message) : FStatus::Ok();
}

void FIssueList::Deliver(const FDocument& Document, FLoadReport* Report)
{
	Report = Report ? Report : GScopedReport;
	if (!Report)
	{
		Entries.RemoveAll([](const FEntry& Entry) { return Entry.Issue.Kind != ELoadIssue::Dropped; });
	}
	if (Entries.IsEmpty())
	{
		return;
	}
	Entries.StableSort([](const FEntry& A, const FEntry& B) { return A.Place < B.Place; });
	TArray<const uint8*> Places;
	TArray<FLoadIssue> Issues;
	for (FEntry& Entry : Entries)
	{
		Places.Add(Entry.Place);
		Issues.Add(MoveTemp(Entry.Issue));
	}
	*this = FIssueList();

	Document.Locate(Places, Issues);
	if (Report)
	{
		Report->Issues.Append(MoveTemp(Issues));
		return;
	}
	for (const FLoadIssue& Issue : Issues)
	{
		UE_LOG(LogObject, Warning, TEXT("%s"), *Issue.ToString());
	}
}
}
