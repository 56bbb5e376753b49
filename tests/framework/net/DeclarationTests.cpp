#include "Engine/ReplicatedState.h"
#include "FatalError.h"
#include "Net/UnrealNetwork.h"
#include "NetFixture.h"

TEST_CASE_METHOD(FObjectFixture, "A class records how each of its replicated properties is sent")
{
	const auto Of = [](const UClass* Class, FName Name)
	{ return GetLifetimeProperties(Class)[Class->FindPropertyByName(Name)->RepIndex]; };
	const UClass* Probe = ANetProbe::StaticClass();
	CHECK(Probe->ClassReps.Num() == AActor::StaticClass()->ClassReps.Num() + 13);
	CHECK(Of(Probe, "ForOwner").Condition == COND_OwnerOnly);
	CHECK(Of(Probe, "ForOthers").Condition == COND_SkipOwner);
	CHECK(Of(Probe, "Never").Condition == COND_Never);
	CHECK(Of(Probe, "Unlisted").Condition == COND_None);
	CHECK(Of(Probe, "Always").RepNotifyCondition == REPNOTIFY_Always);
	CHECK(Of(UNetPart::StaticClass(), "Level").bIsPushBased);
	CHECK(Of(UNetPart::StaticClass(), "bVisible").Condition == COND_Never);
	CHECK(Of(USceneComponent::StaticClass(), "bVisible").Condition == COND_None);
	CHECK_CONTAINS(FatalErrorOf([&] { GetReplicatedProperty(Probe, Probe, "Part"); }), "Mark it UPROPERTY(Replicated)");
}

TEST_CASE_METHOD(FObjectFixture, "Bit archives pack values, and report their ends")
{
	FNetBitWriter Writer;
	uint32 Small = 5;
	FName Name = "Door_3";
	UObject* Object = AActor::StaticClass();
	Writer.WriteBit(1);
	Writer.SerializeInt(Small, 8);
	CHECK(Writer.GetNumBits() == 4);
	Writer << Name << Object;

	FNetBitReader Reader(nullptr, Writer.GetData(), Writer.GetNumBits());
	CHECK((Reader.ReadBit() == 1 && Reader.ReadInt(8) == 5));
	Reader << (Name = {}) << (Object = nullptr);
	CHECK((Name == "Door_3" && Object == AActor::StaticClass() && Reader.AtEnd() && !Reader.IsError()));
	CHECK(Reader.ReadBit() == 0);
	CHECK_CONTAINS(Reader.GetErrorMessage(), "ends early");

	FBitWriter Tight(8);
	Tight << Small;
	CHECK(Tight.IsError());
}

TEST_CASE("Quantized values come back rounded, in few bits")
{
	const auto Send = [](auto Value, int64 MaxBits, bool bFits = true)
	{
		FNetBitWriter Writer;
		bool bSuccess = false;
		Value.NetSerialize(Writer, nullptr, bSuccess);
		CHECK((bSuccess == bFits && Writer.GetNumBits() <= MaxBits));
		FNetBitReader Reader(nullptr, Writer.GetData(), Writer.GetNumBits());
		decltype(Value) Read;
		Read.NetSerialize(Reader, nullptr, bSuccess);
		return Read;
	};
	CHECK(Send(FVector_NetQuantize(1.4, -200.6, 0), 33) == FVector(1, -201, 0));
	CHECK(Send(FVector_NetQuantize100(1.234, -1e9, 0), 120) == FVector(1.23, -1e9, 0));
	CHECK(Send(FVector_NetQuantize(NAN, 1, 1), 6, false) == FVector::ZeroVector);
	CHECK(Send(FVector_NetQuantizeNormal(0, -1, 0.5), 48).Equals(FVector(0, -1, 0.5), 1e-4));
	CHECK(Send(FVector_NetQuantizeNormal(7, 0, 0), 48, false) == FVector(1, 0, 0));
	CHECK(Send(FRotator(0, 90, 0), 19) == FRotator(0, 90, 0));
}
