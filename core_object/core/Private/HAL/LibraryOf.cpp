#include "LiveBindings.h"

#include <dlfcn.h>
#include <link.h>

const void* ZConstruct::Detail::FindLibraryOf(const void* Address)
{
	Dl_info Info{};
	link_map* Library = nullptr;
	const bool bFound = dladdr1(Address, &Info, reinterpret_cast<void**>(&Library), RTLD_DL_LINKMAP) != 0;
	// The program comes first in the loader's list.
	return bFound && Library && Library->l_prev ? Library : nullptr;
}
