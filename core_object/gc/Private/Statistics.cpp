#include "Collector.h"

namespace ZConstruct::Detail
{
void CountRescannedByClass(TConstArrayView<UObject*> Rescanned, FGarbageCollectionStatistics& Statistics)
{
	TMap<const UClass*, int64> Counts;
	for (const UObject* Object : Rescanned)
	{
		++Counts.FindOrAdd(Object->GetClass());
	}
	for (const auto& [Class, Count] : Counts)
	{
		Statistics.Classes.Add({Class->GetFName(), 0, Count, GetTokenStream(Class).Traits.WhyUnwatched});
	}
}

void CountFreedByClass(const TMap<FName, int64>& NumByClass, FGarbageCollectionStatistics& Statistics)
{
	TMap<FName, int64> Unlisted = NumByClass;
	for (FClassCollectionStatistics& Row : Statistics.Classes)
	{
		Unlisted.RemoveAndCopyValue(Row.ClassName, Row.NumFreed);
	}
	for (const auto& [ClassName, Count] : Unlisted)
	{
		Statistics.Classes.Add({ClassName, Count, 0, {}});
	}
	Statistics.Classes.StableSort([](const FClassCollectionStatistics& A, const FClassCollectionStatistics& B)
		{ return A.NumFreed + A.NumRescanned > B.NumFreed + B.NumRescanned; });
}
}

using namespace ZConstruct::Detail;

FString FGarbageCollectionStatistics::ToString() const
{
	FString Text = FString::Printf(
		TEXT("Collection %lld freed %lld objects and kept %lld. Marking took %.2f ms and purging "
			 "%.2f ms. Pauses: %d, the longest %.2f ms."),
		Number, NumFreed, NumSurvivors, MarkSeconds * 1000, PurgeSeconds * 1000, NumPauses, LongestPauseSeconds * 1000);
	for (const FClassCollectionStatistics& Row : Classes)
	{
		Text += FString::Printf(TEXT("\n  %s: %lld freed"), *Row.ClassName.ToString(), Row.NumFreed);
		if (Row.NumRescanned != 0)
		{
			Text += FString::Printf(TEXT(", %lld rescanned because of %s"), Row.NumRescanned, *Row.RescanReason);
		}
	}
	return Text;
}

TArray<FClassCensus> TakeObjectCensus()
{
	RequireObjectSystem("Counting objects", "TakeObjectCensus");
	TMap<const UClass*, int64> Counts;
	GObjectHeap.ForEachObject(
		[&](const UObject* Object)
		{
			if (!Object->IsUnreachable() && Object->GetClass())
			{
				++Counts.FindOrAdd(Object->GetClass());
			}
		});
	TArray<FClassCensus> Census;
	for (const auto& [Class, Count] : Counts)
	{
		Census.Add({Class->GetFName(), Count, Count * Class->GetStructureSize()});
	}
	Census.StableSort([](const FClassCensus& A, const FClassCensus& B) { return A.NumBytes > B.NumBytes; });
	return Census;
}
