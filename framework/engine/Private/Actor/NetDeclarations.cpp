#include "Engine/ReplicatedState.h"
#include "Net/UnrealNetwork.h"

#include <bit>

FProperty* GetReplicatedProperty(const UClass* CallingClass, const UClass* PropertyClass, FName Name)
{
	checkf(CallingClass->IsChildOf(PropertyClass),
		"%s cannot replicate %s::%s, since it does not derive from that class", *CallingClass->GetName(),
		*PropertyClass->GetName(), *Name.ToString());
	FProperty* Property = PropertyClass->FindPropertyByName(Name);
	checkf(Property && Property->HasAnyPropertyFlags(CPF_Net),
		"%s::%s is listed for replication. Mark it UPROPERTY(Replicated), or remove it from the list",
		*PropertyClass->GetName(), *Name.ToString());
	return Property;
}

static FLifetimeProperty& FindOrAddLifetime(const FProperty* Property, TArray<FLifetimeProperty>& List)
{
	return List[List.AddUnique(FLifetimeProperty(Property->RepIndex))];
}

void RegisterReplicatedLifetimeProperty(
	const FProperty* Property, TArray<FLifetimeProperty>& OutLifetimeProps, const FDoRepLifetimeParams& Params)
{
	FindOrAddLifetime(Property, OutLifetimeProps) = {
		Property->RepIndex, Params.Condition, Params.RepNotifyCondition, Params.bIsPushBased};
}

namespace ZConstruct::Detail
{
void SetLifetimeCondition(
	const FProperty* Property, TArray<FLifetimeProperty>& OutLifetimeProps, ELifetimeCondition Condition)
{
	FindOrAddLifetime(Property, OutLifetimeProps).Condition = Condition;
}

void DisableReplicationOf(const UClass* Class, bool bIncludeSuper, TArray<FLifetimeProperty>& OutLifetimeProps)
{
	for (const FRepRecord& Record : Class->ClassReps)
	{
		if (bIncludeSuper || Record.Property->GetOwnerClass() == Class)
		{
			SetLifetimeCondition(Record.Property, OutLifetimeProps, COND_Never);
		}
	}
}

// The width of the widest component, then each one with its sign in the lowest bit.
bool SerializeScaledVector(FArchive& Archive, FVector& Value, double Scale)
{
	constexpr double Largest = 1e18;
	const bool bFits = Archive.IsLoading() || (!Value.ContainsNaN() && Value.GetAbsMax() * Scale < Largest);
	uint64 Packed[3] = {};
	for (int32 Axis = 0; Axis < 3 && bFits && !Archive.IsLoading(); ++Axis)
	{
		const int64 Whole = FMath::RoundToInt64(Value[Axis] * Scale);
		Packed[Axis] = Whole < 0 ? ~(static_cast<uint64>(Whole) << 1) : static_cast<uint64>(Whole) << 1;
	}
	uint32 Width = std::bit_width(Packed[0] | Packed[1] | Packed[2]);
	Archive.SerializeInt(Width, 64);
	for (int32 Axis = 0; Axis < 3; ++Axis)
	{
		Archive.SerializeBits(&Packed[Axis], Width);
		if (Archive.IsLoading())
		{
			const auto Half = static_cast<int64>(Packed[Axis] >> 1);
			Value[Axis] = static_cast<double>(Packed[Axis] & 1 ? ~Half : Half) / Scale;
		}
	}
	return bFits && !Archive.IsError();
}

bool SerializeFixedNumber(FArchive& Archive, double& Value, double Limit, int32 NumBits)
{
	const int64 Steps = (int64(1) << (NumBits - 1)) - 1;
	const bool bFits = Archive.IsLoading() || FMath::Abs(Value) <= Limit;
	const double Fraction = Archive.IsLoading() || FMath::IsNaN(Value) ? 0 : FMath::Clamp(Value / Limit, -1.0, 1.0);
	auto Packed = static_cast<uint32>(Archive.IsLoading() ? 0 : FMath::RoundToInt64(Fraction * Steps) + Steps);
	Archive.SerializeBits(&Packed, NumBits);
	if (Archive.IsLoading())
	{
		Value = FMath::Min(static_cast<double>(Packed - Steps) / Steps, 1.0) * Limit;
	}
	return bFits && !Archive.IsError();
}
}

template <class TEnum>
static int32 SerializeQuantization(FArchive& Archive, TEnum& Level, uint32 Count)
{
	auto Number = static_cast<uint32>(Level);
	Archive.SerializeInt(Number, Count);
	Level = static_cast<TEnum>(Number);
	return static_cast<int32>(Number % Count);
}

bool FRepMovement::NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess)
{
	using ZConstruct::Detail::SerializeScaledVector;
	constexpr double Scales[] = {1, 10, 100};
	bOutSuccess =
		SerializeScaledVector(Archive, Location, Scales[SerializeQuantization(Archive, LocationQuantizationLevel, 3)]);
	bOutSuccess &= SerializeScaledVector(
		Archive, LinearVelocity, Scales[SerializeQuantization(Archive, VelocityQuantizationLevel, 3)]);
	SerializeQuantization(Archive, RotationQuantizationLevel, 2) ? Rotation.SerializeCompressedShort(Archive)
																 : Rotation.SerializeCompressed(Archive);
	return true;
}
