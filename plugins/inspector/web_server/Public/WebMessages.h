#pragma once

#include "Misc/Result.h"
#include "WebJson.h"

/** A request that has passed the server's guards. */
struct DLLEXPORT FWebRequest
{
	/** A {name} of the route's pattern, or else a parameter of the query. Empty if there is neither. */
	FString GetParameter(const FString& Name) const { return Parameters.FindRef(Name); }

	/** The same as a whole number from 0 to Max, which a larger one becomes. */
	TResult<int32> GetCount(const FString& Name, int32 Default, int32 Max = MAX_int32) const;

	/** A string, number or boolean in Json, as text. Empty if there is none. */
	FString GetField(FStringView Name) const;

	FString Method;
	FString Path;
	TMap<FString, FString> Parameters;
	TMap<FString, FString> Headers;

	/** The body as a JSON object, which is empty if there is no body. A route with bRawBody gets Body instead. */
	TSharedPtr<FJsonObject> Json = MakeShared<FJsonObject>();
	TArray<uint8> Body;
};

/** What a route answers. A handler may also return an FWebJson, or an FStatus, whose failure is a 400. */
struct DLLEXPORT FWebResponse
{
	FWebResponse(const FWebJson& Json, int32 InStatus = 200);
	FWebResponse(const FStatus& Outcome);
	FWebResponse(TArray<uint8> InBody, FString InContentType);

	/** {"error": Message} */
	static FWebResponse Error(int32 Status, const FString& Message);

	int32 Status = 200;
	FString ContentType;
	TMap<FString, FString> Headers;
	TArray<uint8> Body;
};

/** A file of a page, in memory that outlives the server. zconstruct_add_page makes lists of these. */
struct FWebFile
{
	const TCHAR* Path;
	const TCHAR* ContentType;
	const TCHAR* Data;
	SIZE_T Size;
};
