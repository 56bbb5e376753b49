// Seed it with tests/formats/graph-v1.json.
#include "GraphFuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	FuzzGraph(MakeArrayView(Data, static_cast<int32>(Size)));
	return 0;
}
