#include "driver/Analysis.h"
#include "driver/Commands.h"
#include "emit/Emit.h"
#include "support/Files.h"
#include "validate/Validate.h"

#include <algorithm>
#include <cstdio>
#include <deque>

namespace Zht
{
bool Describe(const FCommonOptions& Options)
{
	FSourceSet Sources(Options.Flags.IncludeFolders);
	FParseRequest Request{Options.Flags, Options.CacheFolder, {}, true};
	for (const std::string& Path : Options.Headers)
	{
		const FSourceFile* File = &LoadInput(Sources, Path);
		if (std::count(Request.Headers.begin(), Request.Headers.end(), File) == 0)
		{
			Request.Headers.push_back(File);
		}
	}

	FDiagnostics Diagnostics;
	FAnalysis Analysis = Analyze(Request, true, Sources, Diagnostics);
	FTypeIndex Index;
	Index.Add(Analysis.IntrinsicTypes);
	Index.Add(Analysis.IncludedTypes);
	std::vector<FTypeEntry> Described;
	for (const FHeader& Header : Analysis.Headers)
	{
		const std::vector<FTypeEntry> Entries = MakeEntries(Header, "");
		Described.insert(Described.end(), Entries.begin(), Entries.end());
	}
	Index.Add(Described);
	for (FHeader& Header : Analysis.Headers)
	{
		ValidateHeader(Header, Index, Diagnostics);
	}
	ValidateModuleNames(Described, Diagnostics);
	if (!Report(Diagnostics, Options.Allowed))
	{
		return false;
	}
	WriteStandardOutput(EmitJson(Analysis.Headers));
	return true;
}
}
