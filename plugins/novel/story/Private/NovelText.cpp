#include "Novel/NovelText.h"

#include "UObject/PropertyPortFlags.h"

// Within a longer text the two functions decline, so that both members are written and read.

bool FNovelText::ExportTextItem(
	FString& Out, const FNovelText& /*Default*/, UObject* /*Parent*/, int32 PortFlags, UObject* /*Scope*/) const
{
	if (PortFlags & PPF_Delimited)
	{
		return false;
	}
	Out += Source;
	return true;
}

bool FNovelText::ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* /*Parent*/, FOutputDevice* /*Errors*/)
{
	if (PortFlags & PPF_Delimited)
	{
		return false;
	}
	Source = Buffer;
	Buffer += Source.Len();
	return true;
}
