#include "Guards.h"

#include <arpa/inet.h>

namespace ZConstruct::Web
{
static bool IsIpAddress(const FString& Name)
{
	in6_addr Bytes{};
	return inet_pton(AF_INET, *Name, &Bytes) == 1 || inet_pton(AF_INET6, *Name, &Bytes) == 1;
}

static bool IsLoopback(const FString& Name)
{
	return Name == "localhost" || Name == "::1" || (Name.StartsWith("127.") && IsIpAddress(Name));
}

/** The port is dropped: through a tunnel it is not the one that the server has. */
static FString NameInHost(FString Host)
{
	if (int32 Colon = 0; Host.FindLastChar(':', Colon) && Host.RightChop(Colon + 1).IsNumeric())
	{
		Host.LeftInline(Colon);
	}
	return Host.StartsWith("[") && Host.EndsWith("]") ? Host.Mid(1, Host.Len() - 2) : Host;
}

TOptional<FWebResponse> CheckHostAndOrigin(const FWebRequest& Request, const FWebServerOptions& Options)
{
	// Another site can point a name of its own at this machine, but cannot make an IP address its own.
	const FString Host = Request.Headers.FindRef("Host");
	const FString Name = NameInHost(Host);
	if (!IsLoopback(Name) && Name != Options.Address && !Options.HostNames.Contains(Name)
		&& (IsLoopback(Options.Address) || !IsIpAddress(Name)))
	{
		return FWebResponse::Error(403, "The Host header does not name this server.");
	}
	const FString* Origin = Request.Headers.Find("Origin");
	if (Origin && *Origin != "http://" + Host && *Origin != "https://" + Host)
	{
		return FWebResponse::Error(403, "Requests from the pages of other sites are refused.");
	}
	return {};
}

/** Takes as long wherever the two differ. */
static bool IsSameSecret(const FString& Given, const FString& Secret)
{
	if (Given.Len() != Secret.Len())
	{
		return false;
	}
	volatile int32 Difference = 0;
	for (int32 Index = 0; Index < Secret.Len(); ++Index)
	{
		Difference = Difference | (Given[Index] ^ Secret[Index]);
	}
	return Difference == 0;
}

TOptional<FWebResponse> CheckToken(const FWebRequest& Request, const FString& Token)
{
	if (FString Given = Request.Headers.FindRef("Authorization");
		Given.RemoveFromStart("Bearer ") && IsSameSecret(Given.TrimStart(), Token))
	{
		return {};
	}
	FWebResponse Refusal = FWebResponse::Error(
		401, "This needs the header 'Authorization: Bearer <token>', with the token in the link that was printed.");
	Refusal.Headers.Add("WWW-Authenticate", "Bearer");
	return Refusal;
}

TOptional<FWebResponse> CheckBody(const FWebRequest& Request, int32 MaxBytes, int32& OutLength)
{
	if (Request.Headers.Contains("Transfer-Encoding"))
	{
		return FWebResponse::Error(411, "Send the body with a Content-Length, and not in chunks.");
	}
	if (Request.Headers.Contains("Content-Encoding"))
	{
		return FWebResponse::Error(415, "Send the body uncompressed.");
	}
	int64 Length = 0;
	if (const FString* Text = Request.Headers.Find("Content-Length");
		Text && (!LexTryParseString(Length, *Text) || Length < 0))
	{
		return FWebResponse::Error(400, "Content-Length is no number of bytes.");
	}
	if (Length > MaxBytes)
	{
		return FWebResponse::Error(413,
			FString::Printf("The body has %lld bytes, and the limit is %d.", static_cast<long long>(Length), MaxBytes));
	}
	OutLength = static_cast<int32>(Length);
	return {};
}
}
