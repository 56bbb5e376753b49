#pragma once

#include "UObject/Package.h"

// Asynchronous loads run on the game thread, as the next frame of the engine or of any world begins.

/** What the callback of LoadPackageAsync is told. Its package is null unless the load succeeded. */
namespace EAsyncLoadingResult
{
enum Type
{
	Failed,
	Succeeded,
	Canceled,
};
}

using TAsyncLoadPriority = int32;
DECLARE_DELEGATE_ThreeParams(FLoadPackageAsyncDelegate, const FName&, UPackage*, EAsyncLoadingResult::Type);

/** Returns the number of the request. Requests are served in order, whatever their priority. */
ENGINE_API int32 LoadPackageAsync(
	const FString& Name, const FLoadPackageAsyncDelegate& OnLoaded = {}, TAsyncLoadPriority Priority = 0);

/** Serves every request now, and any that their callbacks make. */
ENGINE_API void FlushAsyncLoading(int32 Request = INDEX_NONE);
ENGINE_API bool IsAsyncLoading();
