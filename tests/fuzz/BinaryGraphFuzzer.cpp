// Seed it with tests/formats/graph-v1.zasset. Each input is given a valid envelope, or few would pass the checksum.
#include "GraphFuzzing.h"
#include "Misc/Crc.h"
#include "Serialization/ObjectReader.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	constexpr uint8 Start[] = {0x89, 'Z', 'P', 'K', '\r', '\n', 0x1A, '\n', 1, 0};
	constexpr int32 SizeOffset = 12;
	TArray<uint8> Bytes(Data, static_cast<int32>(Size));
	if (const int32 Count = Bytes.Num(); Count >= 24)
	{
		FMemory::Memcpy(Bytes.GetData(), Start, sizeof(Start));
		FMemory::Memcpy(&Bytes[SizeOffset], &Count, 4);
		const uint32 Crc = FCrc::MemCrc32(Bytes.GetData(), Count - 4);
		FMemory::Memcpy(&Bytes[Count - 4], &Crc, 4);
	}
	FuzzGraph(Bytes);

	// The same as tagged properties, which an empty list of objects follows.
	Bytes.AddZeroed(4);
	const FObjectReader Reader(NewObject<USaveEverything>(), Bytes);
	return 0;
}
