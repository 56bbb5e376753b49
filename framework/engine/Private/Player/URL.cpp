#include "Engine/URL.h"

static FStringView KeyOfOption(FStringView Option)
{
	int32 Equals = 0;
	return (Option.FindChar('=', Equals) ? Option.Left(Equals) : Option).TrimStartAndEnd();
}

// A map's path starts with a slash and its short name has no dot or colon, so all else is a server.
static FString ParseDestination(const FString& Destination, FURL& URL)
{
	if (Destination.StartsWith(TEXT("/"))
		|| (!Destination.Contains(TEXT(".")) && !Destination.Contains(TEXT(":")) && Destination != TEXT("localhost")))
	{
		URL.Host.Reset();
		URL.Map = Destination;
		return {};
	}
	FString Port;
	URL.Map.Reset();
	if (!Destination.Split(TEXT(":"), &URL.Host, &Port))
	{
		URL.Host = Destination;
	}
	else if (URL.Host.IsEmpty() || !LexTryParseString(URL.Port, *Port) || URL.Port < 1 || URL.Port > 65535)
	{
		return FString::Printf(TEXT("'%s' is no map, and no host with a port from 1 to 65535"), *Destination);
	}
	return {};
}

FURL::FURL(const FURL* Base, const TCHAR* Text, ETravelType Type)
{
	if (Base && Type == TRAVEL_Relative)
	{
		*this = *Base;
	}
	else if (Base && Type == TRAVEL_Partial)
	{
		Op = Base->Op;
	}

	FString Rest = FString(Text).TrimStartAndEnd().TrimQuotes();
	if (int32 Hash = 0; Rest.FindLastChar('#', Hash) && !Rest.RightChop(Hash).Contains(TEXT("?")))
	{
		Portal = Rest.RightChop(Hash + 1);
		Rest.LeftInline(Hash);
	}
	TArray<FString> Parts;
	Rest.ParseIntoArray(Parts, TEXT("?"), false);
	for (int32 Index = 0; Index < Parts.Num() && Error.IsEmpty(); ++Index)
	{
		const FString Part = Parts[Index].TrimStartAndEnd();
		if (Part.IsEmpty())
		{
			continue;
		}
		if (Index == 0)
		{
			Error = ParseDestination(Part, *this);
		}
		else if (KeyOfOption(Part).IsEmpty())
		{
			Error = FString::Printf(TEXT("the option '%s' has no name"), *Part);
		}
		else
		{
			Part.StartsWith(TEXT("-")) ? RemoveOption(*Part + 1) : AddOption(*Part);
		}
	}
	Valid = Error.IsEmpty() ? 1 : 0;
}

bool FURL::HasOption(const TCHAR* Key) const
{
	return Op.ContainsByPredicate([Key](const FString& Option) { return KeyOfOption(Option) == KeyOfOption(Key); });
}

const TCHAR* FURL::GetOption(const TCHAR* Match, const TCHAR* Default) const
{
	const FString* Found = Op.FindByPredicate([Match](const FString& Option) { return Option.StartsWith(Match); });
	return Found ? **Found + FCString::Strlen(Match) : Default;
}

void FURL::AddOption(const TCHAR* Option)
{
	const FString Added(Option);
	RemoveOption(*Added);
	Op.Add(Added);
}

void FURL::RemoveOption(const TCHAR* Key)
{
	Op.RemoveAll([Key](const FString& Option) { return KeyOfOption(Option) == KeyOfOption(Key); });
}

FString FURL::GetOptionString() const
{
	return Op.IsEmpty() ? FString() : TEXT("?") + FString::Join(Op, TEXT("?"));
}

FString FURL::ToString() const
{
	const FString Destination = Host.IsEmpty() ? Map : FString::Printf(TEXT("%s:%d"), *Host, Port);
	return Destination + GetOptionString() + (Portal.IsEmpty() ? FString() : TEXT("#") + Portal);
}
