#pragma once

#include "Engine/NetDriver.h"

namespace ZConstruct::Detail
{
/** Drops, doubles and holds datagrams, as FPacketSimulationSettings say. */
class FBadNetwork
{
public:
	struct FDatagram
	{
		double Due = 0;
		uint32 Host = 0;
		uint16 Port = 0;
		TArray<uint8> Bytes;
	};

	/** Whether the datagram is taken. If not, it arrives now. */
	bool Take(TConstArrayView<uint8> Bytes, uint32 Host, uint16 Port)
	{
		if (Roll(Settings.PktLoss) || Held.Num() >= MaxHeld)
		{
			return true;
		}
		const bool bLate = Settings.PktLag > 0 || Settings.PktLagVariance > 0;
		for (int32 Copies = (bLate ? 1 : 0) + (Roll(Settings.PktDup) ? 1 : 0); Copies > 0; --Copies)
		{
			const double Due = Time + (Settings.PktLag + Random.FRandRange(-1, 1) * Settings.PktLagVariance) / 1000.0;
			Held.Insert({Due, Host, Port, TArray<uint8>(Bytes.GetData(), Bytes.Num())}, CountDueBy(Due));
		}
		return bLate;
	}

	int32 CountDue() const { return CountDueBy(Time); }

	/** Gives up the next that is due, if any is. */
	TOptional<FDatagram> Release()
	{
		if (Held.IsEmpty() || Held[0].Due > Time)
		{
			return {};
		}
		FDatagram Next = MoveTemp(Held[0]);
		Held.RemoveAt(0, 1, EAllowShrinking::No);
		return Next;
	}

	FPacketSimulationSettings Settings;
	double Time = 0;

private:
	static constexpr int32 MaxHeld = 16384;

	bool Roll(int32 Percent) { return Percent > 0 && Random.RandRange(0, 99) < Percent; }
	int32 CountDueBy(double Limit) const
	{
		int32 Count = Held.Num();
		while (Count > 0 && Held[Count - 1].Due > Limit)
		{
			--Count;
		}
		return Count;
	}

	static inline int32 NextSeed = 0;
	FRandomStream Random{++NextSeed};
	TArray<FDatagram> Held;
};
}
