#include "Contender.h"
#include "SaveSubjects.h"
#include "Serialization/ObjectGraph.h"

#include <memory>
#include <sys/resource.h>

static FSavedRecord ToOurs(const FPlainRecord& Plain)
{
	return {Plain.Id, Plain.Health, Plain.Score, Plain.Stamp, Plain.Speed, Plain.Weight, Plain.Balance, Plain.bActive,
		FString(Plain.Name), FString(Plain.Note), TArray<int32>(Plain.Slots.data(), int32(Plain.Slots.size())),
		{Plain.Place.X, Plain.Place.Y, Plain.Place.Z}};
}

static bool HaveSameRecords(const USavedTable* Left, const USavedTable* Right)
{
	const auto IsSame = [](const FSavedRecord& A, const FSavedRecord& B)
	{ return FSavedRecord::StaticStruct()->CompareScriptStruct(&A, &B, 0); };
	return std::ranges::equal(Left->Records, Right->Records, IsSame);
}

FContender MakeOurContender(const FPlainRecords& Records, bool bJson)
{
	auto* Table = NewObject<USavedTable>();
	Table->AddToRoot();
	for (const FPlainRecord& Plain : Records)
	{
		Table->Records.Add(ToOurs(Plain));
	}

	const auto Write = [=]
	{ return *SaveGraphToBytes(Table, {.Format = bJson ? ESaveFormat::Json : ESaveFormat::Binary}); };
	const auto Bytes = std::make_shared<TArray<uint8>>(Write());
	const auto CheckAndFree = [=](const USavedTable* Loaded)
	{
		const bool bIsRight = HaveSameRecords(Loaded, Table);
		CollectGarbage(RF_NoFlags);
		return bIsRight;
	};
	return {MakeTrial(Write, [=](const TArray<uint8>& Written) { return Written.Num() == Bytes->Num(); }),
		MakeTrial([=] { return *LoadGraphFromBytes<USavedTable>(*Bytes); }, CheckAndFree), Bytes->Num() / 1e6};
}

static double GetPeakBytes()
{
	rusage Usage{};
	getrusage(RUSAGE_SELF, &Usage);
	return static_cast<double>(Usage.ru_maxrss) * 1024;
}

FCostPerRecord MeasureOurRoundTrip(int Count, bool bJson)
{
	const double BytesBefore = GetPeakBytes();
	auto* Table = NewObject<USavedTable>();
	Table->Records.Reserve(Count);
	for (std::mt19937_64 Random(1); Table->Records.Num() < Count;)
	{
		Table->Records.Add(ToOurs(MakeRecord(Random)));
	}
	const FSaveOptions Options{.Format = bJson ? ESaveFormat::Json : ESaveFormat::Binary};
	const Bench::FTrial Trial =
		MakeTrial([&] { return *LoadGraphFromBytes<USavedTable>(*SaveGraphToBytes(Table, Options)); },
			[&](const USavedTable* Loaded) { return HaveSameRecords(Loaded, Table); });
	return {Trial() * 1e6 / Count, (GetPeakBytes() - BytesBefore) / Count};
}

Bench::FTrial MakePlacedObjectsTrial(int Count)
{
	const auto Json = std::make_shared<FString>(R"({"objects": {"#Level": {"$class": "SavedTable", "$objects": {)");
	for (int Index = 0; Index < Count; ++Index)
	{
		Json->Appendf(R"("Guard_%d": {"$class": "PlacedObject", "Target": "Guard_%d", )", Index, (Index + 1) % Count);
		Json->Appendf(R"("$objects": {"Root": {"Location": [%d, 0, 5]}}},)", Index);
	}
	*Json += "}}}}";
	const Bench::FTrial Trial = MakeTrial([=] { return LoadGraphFromJson(*Json, {.bStrict = true}).IsOk(); },
		[](bool bLoaded)
		{
			CollectGarbage(RF_NoFlags);
			return bLoaded;
		});
	return [=] { return Trial() * 1e6 / Count; };
}
