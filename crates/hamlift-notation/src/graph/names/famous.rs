//! Single graphs with names, each by a short definition in a form that the reader takes.

pub(super) struct Famous {
    pub(super) names: &'static [&'static str],
    pub(super) title: &'static str,
    pub(super) text: &'static str,
}

const fn famous(names: &'static [&'static str], title: &'static str, text: &'static str) -> Famous {
    Famous { names, title, text }
}

pub(super) const FAMOUS: &[Famous] = &[
    famous(&["petersen"], "Petersen", "gp:5,2"),
    famous(&["heawood"], "Heawood", "[5,-5]^7"),
    famous(&["mobius-kantor", "moebius-kantor"], "Möbius–Kantor", "gp:8,3"),
    famous(&["pappus"], "Pappus", "[5,7,-7,7,-7,-5]^3"),
    famous(&["desargues"], "Desargues", "gp:10,3"),
    famous(&["nauru"], "Nauru", "gp:12,5"),
    famous(&["mcgee"], "McGee", "[12,7,-7]^8"),
    famous(&["f26a"], "F26A", "[-7,7]^13"),
    famous(&["coxeter"], "Coxeter", ":[__abad``ghgdJfcFcmjOleILbIeOqkNQhN_UpSUtWX"),
    famous(
        &["tutte-8-cage", "tutte-coxeter", "tutte-eight-cage", "8-cage", "levi"],
        "Tutte’s 8-cage",
        "[-13,-9,7,-7,9,13]^5",
    ),
    famous(&["dyck"], "Dyck", "[5,-5,13,-13]^8"),
    famous(&["gray"], "Gray", "[-25,7,-7,13,-13,25]^9"),
    famous(&["foster"], "Foster", "[17,-9,37,-37,9,-17]^15"),
    famous(
        &["biggs-smith"],
        "Biggs–Smith",
        ":~?@e_GAA_wWD__UFaGE@awqNBgkMcG_PagiSdWYEDHaPEXMRfHuNbpq_eQEZ`@mCdx[chyCggwsbbX}^IyygJyiUIhYehbItjrYpfbE]jYsxnJW|mISwhZQHLCAHNZ}kNwKkmxGzPkUrPWorohhAQ{iyQhSyqIHGSK~@Rxt@rYdLT\\RFTGTQkDHYu[pXbd]vTty?V\\D\\ndlateFCVuR",
    ),
    famous(
        &["tutte-12-cage", "benson"],
        "Tutte’s 12-cage",
        "[17,27,-13,-59,-35,35,-11,13,-53,53,-27,21,57,11,-21,-57,59,-17]^7",
    ),
    famous(&["franklin"], "Franklin", "[5,-5]^6"),
    famous(&["frucht"], "Frucht", "[-5,-2,-4,2,5,-2,2,5,-2,-5,4,2]"),
    famous(&["herschel"], "Herschel", "Jl`I@CPE?L_"),
    famous(
        &["tutte"],
        "Tutte",
        ":m_OGCEHDbPxCGRAdrGwuZNgOqKMfSfdYl]p@Kpa|mI[muRsyW_oqSTYgcqsSsOs]cGC[gUagHC|GeekFB~",
    ),
    famous(&["tetrahedron", "tetrahedral"], "Tetrahedron", "complete:4"),
    famous(&["cube", "cubical"], "Cube", "hypercube:3"),
    famous(&["octahedron", "octahedral"], "Octahedron", "johnson:4,2"),
    famous(&["dodecahedron", "dodecahedral"], "Dodecahedron", "gp:10,2"),
    famous(&["icosahedron", "icosahedral"], "Icosahedron", "KhFKFCrEk[n_"),
];
