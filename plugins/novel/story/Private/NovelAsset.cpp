#include "Novel/NovelAsset.h"

#include "Misc/Paths.h"

// No SVG: it can hold scripts.
static const FNovelMedia GMedia[] = {
	{"png", "picture", "image/png", {"\x89PNG"}},
	{"jpg", "picture", "image/jpeg", {"\xFF\xD8\xFF"}},
	{"jpeg", "picture", "image/jpeg", {"\xFF\xD8\xFF"}},
	{"gif", "picture", "image/gif", {"GIF8"}},
	{"webp", "picture", "image/webp", {"RIFF????WEBP"}},
	{"ogg", "sound", "audio/ogg", {"OggS"}},
	{"mp3", "sound", "audio/mpeg", {"ID3", "\xFF"}},
	{"wav", "sound", "audio/wav", {"RIFF????WAVE"}},
	{"webm", "video", "video/webm", {"\x1A\x45\xDF\xA3"}},
	{"mp4", "video", "video/mp4", {"????ftyp"}},
};

const FNovelMedia* FNovelMedia::Find(const FString& Path)
{
	const FString Extension = FPaths::GetExtension(Path);
	return TConstArrayView<FNovelMedia>(GMedia).FindByPredicate(
		[&](const FNovelMedia& It) { return Extension == It.Extension; });
}

FString FNovelMedia::ListExtensions()
{
	return FString::JoinBy(GMedia, ", ", [](const FNovelMedia& It) { return FString(It.Extension); });
}

bool FNovelMedia::Matches(TConstArrayView<uint8> Bytes) const
{
	for (const TCHAR* Signature : Signatures)
	{
		int32 Index = 0;
		while (Signature && Signature[Index] && Index < Bytes.Num()
			&& (Signature[Index] == '?' || static_cast<uint8>(Signature[Index]) == Bytes[Index]))
		{
			++Index;
		}
		if (Signature && !Signature[Index])
		{
			return true;
		}
	}
	return false;
}
