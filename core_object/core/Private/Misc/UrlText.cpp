#include "GenericPlatform/GenericPlatformHttp.h"

static FStringView CutUrlAt(FStringView Text, const TCHAR* Stops)
{
	return Text.Left(FCString::Strcspn(*FString(Text), Stops));
}

static FStringView SkipUrlScheme(FStringView Url)
{
	const FStringView Rest = Url.RightChop(CutUrlAt(Url, ":/?#").Len());
	return Rest.StartsWith("://") ? Rest.RightChop(3) : Url;
}

FString FGenericPlatformHttp::UrlEncode(FStringView Text)
{
	FString Encoded;
	for (const TCHAR Char : Text)
	{
		FChar::IsIdentifier(Char) || Char == '-' || Char == '.' || Char == '~'
			? Encoded.AppendChar(Char)
			: Encoded.Appendf("%%%02X", FChar::ToUnsigned(Char));
	}
	return Encoded;
}

FString FGenericPlatformHttp::UrlDecode(FStringView Text)
{
	FString Decoded;
	for (int32 Index = 0; Index < Text.Len(); ++Index)
	{
		uint8 Byte = 0;
		const bool bIsEscape =
			Text[Index] == '%' && Index + 2 < Text.Len() && HexToBytes(Text.Mid(Index + 1, 2), &Byte) == 1;
		Decoded += bIsEscape ? static_cast<TCHAR>(Byte) : Text[Index];
		Index += bIsEscape ? 2 : 0;
	}
	return Decoded;
}

FString FGenericPlatformHttp::HtmlEncode(FStringView Text)
{
	return FString(Text)
		.Replace("&", "&amp;")
		.Replace("<", "&lt;")
		.Replace(">", "&gt;")
		.Replace("\"", "&quot;")
		.Replace("'", "&#39;");
}

FString FGenericPlatformHttp::GetUrlDomainAndPort(FStringView Url)
{
	const FStringView Authority = CutUrlAt(SkipUrlScheme(Url), "/?#");
	return FString(Authority.RightChop(Authority.FindLast("@") + 1));
}

FString FGenericPlatformHttp::GetUrlDomain(FStringView Url)
{
	const FString Both = GetUrlDomainAndPort(Url);
	const int32 Colon = FStringView(Both).FindLast(":");
	return Colon > FStringView(Both).FindLast("]") ? Both.Left(Colon) : Both;
}

TOptional<uint16> FGenericPlatformHttp::GetUrlPort(FStringView Url)
{
	uint16 Port = 0;
	return LexTryParseString(Port, GetUrlDomainAndPort(Url).RightChop(GetUrlDomain(Url).Len() + 1))
		? TOptional<uint16>(Port)
		: NullOpt;
}

FString FGenericPlatformHttp::GetUrlPath(FStringView Url, bool bIncludeQuery, bool bIncludeFragment)
{
	const FStringView Rest = SkipUrlScheme(Url);
	const FString Path(CutUrlAt(Rest.RightChop(CutUrlAt(Rest, "/?#").Len()),
		!bIncludeQuery         ? "?#"
			: bIncludeFragment ? ""
							   : "#"));
	return Path.StartsWith("/") ? Path : "/" + Path;
}

TOptional<FString> FGenericPlatformHttp::GetUrlParameter(FStringView Url, FStringView Name)
{
	TArray<FString> Pairs;
	FString(CutUrlAt(Url, "#").RightChop(CutUrlAt(Url, "?#").Len() + 1)).ParseIntoArray(Pairs, "&");
	for (const FString& Pair : Pairs)
	{
		if (const FStringView Key = CutUrlAt(Pair, "="); UrlDecode(Key) == Name)
		{
			return UrlDecode(Pair.RightChop(Key.Len() + 1));
		}
	}
	return NullOpt;
}

TOptional<bool> FGenericPlatformHttp::IsSecureProtocol(FStringView Url)
{
	const bool bIsSecure = Url.StartsWith("https://") || Url.StartsWith("wss://");
	return bIsSecure || Url.StartsWith("http://") || Url.StartsWith("ws://") ? TOptional<bool>(bIsSecure) : NullOpt;
}
