#include "scan/SignatureNames.h"

namespace Zht
{
const FToken* FindInSignatures(const FSourceFile& File, std::string_view Word)
{
	const FTokens& Code = File.Tokens.Code;
	for (size_t Index = 0; Index + 1 < Code.size(); ++Index)
	{
		const bool bFunction = Code[Index] == "UFUNCTION";
		if (Code[Index + 1] != "(" || (!bFunction && !Code[Index].Text.starts_with("DECLARE_DYNAMIC_")))
		{
			continue;
		}
		Index = bFunction ? FindClosingBracket(Code, Index + 1) : Index;
		size_t End = Index;
		while (End < Code.size() && Code[End] != "(")
		{
			++End;
		}
		for (End = End < Code.size() ? FindClosingBracket(Code, End) : End; Index < End; ++Index)
		{
			if (Code[Index] == Word)
			{
				return &Code[Index];
			}
		}
	}
	return nullptr;
}

std::string GetUndeclaredRecord(std::string_view Message)
{
	const std::vector<std::string_view> Parts = Split(Message, '\'');
	const bool bUndeclared = Parts.size() > 1 && Parts[1].size() > 2
		&& (Parts[0] == "unknown type name " || Parts[0] == "use of undeclared identifier ");
	return bUndeclared && Contains("UAIF", Parts[1].substr(0, 1)) && Parts[1][1] >= 'A' && Parts[1][1] <= 'Z'
		? std::string(Parts[1])
		: std::string();
}
}
