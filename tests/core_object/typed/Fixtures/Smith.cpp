#include "Smith.h"

#include "UObject/CollectionBlock.h"
#include "UObject/UnrealType.h"

bool USmith::Repair(int32 Amount, FString& OutReceipt)
{
	Durability += Amount;
	OutReceipt = FString::Printf("Now at %d", Durability);
	return true;
}

void USmith::StrikeAndLeave(int32 Force)
{
	Blows.Add(-Force);
	OnStruck.Clear();
}

FString USmith::Engrave(const FString& Text, float Depth, EMetal Metal) const
{
	return FString::Printf("%s/%g/%d", *Text, Depth, static_cast<int32>(Metal));
}

int64 USmith::Count(const TArray<int32>& Piles, const std::vector<std::string>& Names) const
{
	return Piles.Num() * 10 + static_cast<int64>(Names.size());
}

int32 USmith::Weigh(uint8 Tare, const FAnvil& Anvil) const
{
	const volatile auto Address = reinterpret_cast<UPTRINT>(&Anvil); // The compiler would assume the answer.
	return Address % alignof(FAnvil) == 0 ? Anvil.Mass - Tare : -1;
}

int32 USmith::CountCollectionBlocks() const
{
	return ZConstruct::Detail::GCollectionBlockDepth;
}

void USmith::Shout(UTrinket* Holder, int32 Times, const FString& Words)
{
	Kept = Holder;
	Heard = FString::Printf("%d: %s", Times, *Words);
}

DEFINE_FUNCTION(USmith::execTwice)
{
	P_GET_PROPERTY(FIntProperty, Value);
	P_GET_PROPERTY_REF(FIntProperty, OutHalf);
	P_FINISH;
	OutHalf = Value / 2;
	*static_cast<int32*>(RESULT_PARAM) = 2 * Value + P_THIS->Durability;
}

int32 USmith::Temper_Implementation(int32 Heat)
{
	return Heat + 1;
}

bool USmith::ServerPay_Validate(int32 Amount)
{
	return Amount > 0;
}

void USmith::ServerPay_Implementation(int32 Amount)
{
	Durability += Amount;
}

int32 USmith::Wage_Implementation(int32 Days, FString& OutCurrency)
{
	OutCurrency = "Gold";
	return Days * Durability;
}

void UMasterSmith::ProcessEvent(UFunction* Function, void* Parameters)
{
	++NumEvents;
	Super::ProcessEvent(Function, Parameters);
}
