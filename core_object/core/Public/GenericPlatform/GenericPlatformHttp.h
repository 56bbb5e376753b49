#pragma once

#include "Containers/UnrealString.h"
#include "Misc/Optional.h"

/** URLs as text. Nothing here touches the network. */
struct CORE_API FGenericPlatformHttp
{
	/** Writes each byte as %XX, except letters, digits and "-_.~". Decoding leaves a malformed escape as it is. */
	[[nodiscard]] static FString UrlEncode(FStringView Text);
	[[nodiscard]] static FString UrlDecode(FStringView Text);
	[[nodiscard]] static FString HtmlEncode(FStringView Text);

	/** For "https://ada@example.org:8080/a/b?x=1#top": "example.org", "example.org:8080", 8080, "/a/b" and "1". */
	[[nodiscard]] static FString GetUrlDomain(FStringView Url);
	[[nodiscard]] static FString GetUrlDomainAndPort(FStringView Url);
	[[nodiscard]] static TOptional<uint16> GetUrlPort(FStringView Url);
	[[nodiscard]] static FString GetUrlPath(FStringView Url, bool bIncludeQuery = false, bool bIncludeFragment = false);
	[[nodiscard]] static TOptional<FString> GetUrlParameter(FStringView Url, FStringView Name);

	/** Unset unless the scheme is http, https, ws or wss. */
	[[nodiscard]] static TOptional<bool> IsSecureProtocol(FStringView Url);
};

using FPlatformHttp = FGenericPlatformHttp;
