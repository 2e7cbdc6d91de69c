"""The figures of Torrens's paper (doi 10.1080/17538947.2017.1320594), under Clearway's names and in its own units."""

from __future__ import annotations

from paper_study.runs import ALPHAS_M, Figures, Pair

#: Table 1. Light parking at the small and the large alpha, then heavy.
HULLS = {
    "count": (85, 59, 103, 73),
    "total_m2": (6955.5, 56234.169, 8487.91, 63350.045),
    "mean_m2": (81.829, 953.121, 82.406, 867.808),
    "max_m2": (1478.374, 13850.599, 862.948, 20713.126),
    "mean_per_m": (39.889, 151.726, 42.041, 138.489),
    "max_per_m": (319.089, 1215.709, 217.173, 1990.021),
    "pa_mean": (17.674, 24.598, 6.474, 5.841),
}
#: Table 2, in the same order.
INSIDE = {
    "speed_ms": (9.468, 6.646, 10.004, 8.156),
    "angle_deg": (-0.189, -0.51, -0.098, -0.316),
    "closing_ms": (0.776, 0.613, 0.822, 0.701),
    "threats": (17530, 191038, 12372, 124510),
    "paths": (1289, 1637, 1307, 1455),
    "path_m": (793.418, 709.278, 828.545, 788.353),
    "per_path": (13.6, 116.7, 9.466, 85.574),
    "per_length": (22.094, 269.341, 14.932, 157.937),
    "per_m2": (2.520, 3.397, 1.458, 1.965),
}
OUTSIDE = {
    "speed_ms": (3.38, 3.018, 3.786, 3.318),
    "angle_deg": (-1.089, -1.157, -0.875, -0.935),
    "closing_ms": (0.423, 0.402, 0.507, 0.487),
    "threats": (2000564, 1827056, 1544663, 1432525),
    "paths": (387, 39, 201, 53),
    "path_m": (369.97, 123.217, 370.041, 193.071),
    "per_path": (5169.416, 46847.59, 7684.891, 27028.774),
    "per_length": (5407.368, 14827.954, 4174.302, 7419.68),
}

#: The least and the most in each group of paths: of the fractal mean, the mean cosine, and the share of like turns.
PATHS = {
    "Table 3: its simulated walkers": (8, (1.004, 1.103), (0.294, 0.935), (0.265, 0.549)),
    "Table 4: shortest paths on a grid": (4, (1.178, 1.194), (0.932, 0.935), (0, 0)),
    "Table 4: steering": (4, (1.006, 1.053), (0.995, 0.999), (0.238, 0.415)),
    "Table 4: social force": (5, (1.062, 1.343), (1, 1), (0.657, 0.884)),
    "Table 4: Brownian, Lévy and random walks": (9, (1.109, 1.925), (0, 0.907), (0, 0.648)),
    "Table 6: real walks in Salt Lake City": (3, (1.030, 1.052), (0.721, 0.923), (0, 0.028)),
    "Table 6: real walks in Shibuya and Yokohama": (7, (1.088, 1.263), (0.293, 0.546), (0.189, 0.383)),
    "Table 6: real walks at festivals": (10, (1.066, 1.206), (0.190, 0.731), (0.197, 0.625)),
}


def figures_from(first_column: int) -> Figures:
    columns = list(enumerate(ALPHAS_M, first_column))
    hulls = {alpha: {field: values[column] for field, values in HULLS.items()} for column, alpha in columns}
    zones = {
        (alpha, zone): {field: values[column] for field, values in table.items()}
        for column, alpha in columns
        for zone, table in (("inside", INSIDE), ("outside", OUTSIDE))
    }
    return Figures(hulls, zones, {}, [])


PAPER = Pair(figures_from(0), figures_from(2))
