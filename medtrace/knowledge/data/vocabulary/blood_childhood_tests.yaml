# Model-written; not reviewed by a clinician.
splanchnic_thrombosis:
  name: Abdominal vein thrombosis
  kind: test
  effort: special
  background: 0.001
  synonyms: [mesenteric vein thrombosis, splanchnic thrombosis, splenic vein thrombosis]

abdominal_lymphadenopathy:
  name: Abdominal lymphadenopathy
  kind: test
  effort: special
  background: 0.004
  parent: lymphadenopathy
  synonyms: [retroperitoneal lymphadenopathy, para aortic lymphadenopathy, para aortic nodes, retroperitoneal nodes,
    mesenteric lymphadenopathy, enlarged mesenteric nodes, enlarged mesenteric lymph nodes, retroperitoneal adenopathy,
    mesenteric adenopathy, paraaortic lymphadenopathy, periaortic lymphadenopathy]

schistocytes:
  name: Schistocytes
  kind: test
  background: 0.002
  hpo: HP:0001981
  synonyms: [fragmented red cells, fragmented erythrocytes, fragmented RBCs, helmet cells, microangiopathic haemolytic,
    microangiopathic haemolysis, fragmented red blood cells, schizocytes]
  abbreviations: [MAHA]

spherocytes:
  name: Spherocytes
  kind: test
  background: 0.001
  synonyms: [spherocytosis, microspherocytes, spherical red cells, spherical erythrocytes, lack central pallor,
    loss of central pallor, spherocytic]

sickle_cells:
  name: Sickled cells on film
  kind: test
  background: 0.0008
  synonyms: [sickled erythrocytes, sickle shaped, crescent shaped red cells, crescent shaped erythrocytes, drepanocytes,
    sickling, sickled red blood cells]

target_cells:
  name: Target cells
  kind: test
  background: 0.002
  hpo: HP:0034280
  synonyms: [codocytes, bullseye red cells, target erythrocytes]

teardrop_cells:
  name: Teardrop cells
  kind: test
  background: 0.0006
  synonyms: [dacrocytes, dacryocytes, tear drop cells, teardrop erythrocytes, teardrop RBCs, teardrop shaped red cells,
    teardrop shaped erythrocytes, teardrop shaped RBCs, teardrop poikilocytes]

bite_cells:
  name: Bite cells
  kind: test
  background: 0.0003
  hpo: HP:0020122
  synonyms: [degmacytes, semicircular defects erythrocytes]

heinz_bodies:
  name: Heinz bodies
  kind: test
  background: 0.0003
  hpo: HP:0020082
  synonyms: [denatured haemoglobin, supravital stain inclusions, crystal violet inclusions]

howell_jolly_bodies:
  name: Howell-Jolly bodies
  kind: test
  background: 0.0008
  hpo: HP:0032550
  synonyms: [nuclear remnants]

basophilic_stippling:
  name: Basophilic stippling
  kind: test
  background: 0.0006
  synonyms: [stippled erythrocytes, punctate basophilia, stippled red cells]

acanthocytes:
  name: Acanthocytes
  kind: test
  background: 0.0005
  hpo: HP:0001927
  synonyms: [spur cells, acanthocytosis]

echinocytes:
  name: Echinocytes
  kind: test
  background: 0.0006
  synonyms: [burr cells]

elliptocytes:
  name: Elliptocytes
  kind: test
  background: 0.0005
  synonyms: [elliptocytosis, pencil cells, elliptical red cells, cigar shaped erythrocytes]

hypochromia:
  name: Hypochromia
  kind: test
  background: 0.015
  hpo: HP:0032231
  synonyms: [hypochromic, pale red cells, increased central pallor, hypochromasia]

anisopoikilocytosis:
  name: Anisopoikilocytosis
  kind: test
  background: 0.008
  hpo: HP:0004823
  synonyms: [anisocytosis, poikilocytosis]

polychromasia:
  name: Polychromasia
  kind: test
  background: 0.003
  hpo: HP:0034609
  synonyms: [polychromatophilia, polychromatic cells]

hypersegmented_neutrophils:
  name: Hypersegmented neutrophils or megaloblastic change
  kind: test
  background: 0.001
  synonyms: [hypersegmented neutrophils, hypersegmentation, hypersegmented, multilobed neutrophils, macro ovalocytes,
    macroovalocytes, oval macrocytes, megaloblastic, megaloblasts]

rouleaux:
  name: Rouleaux
  kind: test
  background: 0.0007
  synonyms: [rouleau, stacked red cells, stacked erythrocytes, stack of coins, stacked RBCs, stacked red blood cells]

red_cell_agglutination:
  name: Red cell agglutination
  kind: test
  background: 0.0003
  synonyms: [clumped red cells, erythrocyte agglutination, RBC agglutination, clumping erythrocytes]

nucleated_red_cells:
  name: Nucleated red cells
  kind: test
  background: 0.0015
  synonyms: [leukoerythroblastic, leukoerythroblastosis, normoblasts, nucleated RBCs, nucleated erythrocytes,
    erythroblastosis]

blasts:
  name: Blast cells
  kind: test
  background: 0.002
  synonyms: [blasts, leukaemic cells, immature cells high nuclear, blast forms]
  unless_after: [bomb, mine, shotgun, sand, air]

myeloblasts:
  name: Myeloblasts
  kind: test
  background: 0.0007
  parent: blasts
  synonyms: [myeloid blasts, positive myeloperoxidase stain, MPO positive blasts, monoblasts, CD33, CD13,
    blasts myeloperoxidase, cells positive myeloperoxidase]

lymphoblasts:
  name: Lymphoblasts
  kind: test
  background: 0.0007
  parent: blasts
  synonyms: [lymphoid blasts, terminal deoxynucleotidyl transferase, TdT, CALLA, immature lymphocytes, t 12 21,
    lymphoblastic cells]

auer_rods:
  name: Auer rods
  kind: test
  background: 0.0003
  parent: myeloblasts
  synonyms: [needle shaped cytoplasmic inclusions, azurophilic rods, needle like inclusions, faggot cells, Auer bodies,
    rod shaped cytoplasmic inclusions]

promyelocytes:
  name: Promyelocytes
  kind: test
  background: 0.0004
  synonyms: [hypergranular promyelocytes, promyelocytic]

immature_granulocytes:
  name: Myelocytes and metamyelocytes
  kind: test
  background: 0.002
  synonyms: [myelocytes, metamyelocytes, immature granulocytes, granulocyte precursors, immature myeloid cells]

toxic_granulation:
  name: Toxic granulation
  kind: test
  background: 0.002
  synonyms: [Dohle bodies, toxic vacuolation]

smudge_cells:
  name: Smudge cells
  kind: test
  background: 0.0004
  synonyms: [basket cells, fragile lymphocytes, disrupted lymphocytes, Gumprecht shadows, smudged lymphocytes]

small_mature_lymphocytes:
  name: Small mature lymphocytes
  kind: test
  background: 0.0008
  synonyms: [mature appearing lymphocytes, small round lymphocytes, monomorphic small lymphocytes]

hairy_cells:
  name: Hair-like lymphocyte projections
  kind: test
  background: 0.0002
  synonyms: [hair like projections, hairy projections, tartrate resistant acid phosphatase, CD103, CD11c, hairy cells,
    lymphocytes cytoplasmic projections, fine cytoplasmic projections]
  abbreviations: [TRAP]

atypical_lymphocytes:
  name: Atypical lymphocytes
  kind: test
  background: 0.002
  synonyms: [reactive lymphocytes, atypical lymphocytosis, Downey cells, variant lymphocytes]

flower_cells:
  name: Flower cells
  kind: test
  background: 0.0002
  synonyms: [cloverleaf nuclei, clover leaf nuclei, flower shaped nuclei, multilobulated lymphocytes]

giant_platelets:
  name: Giant platelets
  kind: test
  background: 0.0008
  hpo: HP:0001902
  synonyms: [large platelets, enlarged platelets, macrothrombocytopenia, megathrombocytes, high mean platelet volume]

small_platelets:
  name: Small platelets
  kind: test
  background: 0.0002
  hpo: HP:0005537
  synonyms: [microthrombocytopenia, low mean platelet volume]

giant_granules:
  name: Giant granules in leucocytes
  kind: test
  background: 0.0002
  synonyms: [giant granules, giant cytoplasmic granules, giant lysosomes, large granules neutrophils,
    giant lysosomal inclusions]

myelodysplasia_seen:
  name: Dysplastic blood cells
  kind: test
  background: 0.0006
  synonyms: [Pelger Huet, bilobed neutrophils, hypogranular neutrophils, hyposegmented neutrophils, dyserythropoiesis,
    multilineage dysplasia, trilineage dysplasia, dysplastic megakaryocytes, dysplastic erythroid, marrow dysplasia,
    "5q deletion"]

ring_sideroblasts:
  name: Ring sideroblasts
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [sideroblasts, iron laden mitochondria, Pappenheimer bodies, perinuclear iron granules]

hypocellular_marrow:
  name: Hypocellular marrow
  kind: test
  effort: invasive
  background: 0.0005
  synonyms: [fatty marrow, marrow hypoplasia, marrow aplasia, marrow replaced fat, marrow adipocytes, marrow failure,
    aplastic marrow, reduced marrow cellularity]
  denials: [normocellular marrow]

hypercellular_marrow:
  name: Hypercellular marrow
  kind: test
  effort: invasive
  background: 0.002
  synonyms: [erythroid hyperplasia, myeloid hyperplasia, granulocytic hyperplasia, panmyelosis,
    increased marrow cellularity]
  denials: [normocellular marrow]

marrow_fibrosis:
  name: Marrow fibrosis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [reticulin fibrosis, fibrotic marrow, increased reticulin]

dry_tap:
  name: Dry tap
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [dry aspirate, unsuccessful marrow aspiration, dry marrow aspiration]

increased_megakaryocytes:
  name: Increased megakaryocytes
  kind: test
  effort: invasive
  background: 0.0007
  synonyms: [megakaryocytic hyperplasia, enlarged megakaryocytes, atypical megakaryocytes, numerous megakaryocytes]

absent_erythroid_precursors:
  name: Absent erythroid precursors
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [erythroid hypoplasia, erythroid aplasia, reduced erythroid precursors, giant pronormoblasts,
    giant proerythroblasts]

marrow_plasma_cells:
  name: Excess or clonal plasma cells
  kind: test
  effort: invasive
  background: 0.0007
  synonyms: [clonal plasma cells, plasmacytosis, monoclonal plasma cells, sheets plasma cells, clock face chromatin,
    CD138, plasmacytoma, increased plasma cells, marrow plasma cell infiltration, atypical plasma cells]

lymphoplasmacytic_marrow:
  name: Lymphoplasmacytic marrow infiltrate
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Dutcher bodies, plasmacytoid lymphocytes, MYD88]

haemophagocytosis:
  name: Haemophagocytosis or raised soluble CD25
  kind: test
  effort: special
  background: 0.0002
  hpo: HP:0012156
  synonyms: [haemophagocytosis, haemophagocytic, macrophages engulfing erythrocytes, erythrophagocytosis, soluble CD25,
    soluble IL 2 receptor]

gaucher_cells:
  name: Gaucher cells
  kind: test
  effort: invasive
  background: 0.0002
  hpo: HP:6000893
  synonyms: [crumpled tissue paper, wrinkled tissue paper, crumpled paper, wrinkled paper, crinkled paper]

foam_cells_marrow:
  name: Lipid-laden foam cells
  kind: test
  effort: invasive
  background: 0.0006
  synonyms: [foam cells in marrow, lipid laden macrophages, sea blue histiocytes, foamy histiocytes, zebra bodies]

reed_sternberg_cells:
  name: Reed-Sternberg cells or their markers
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [Reed-Sternberg cells, bilobed nuclei prominent nucleoli, owl eye nuclei, lacunar cells, CD15, CD30,
    popcorn cells, giant binucleate cells, large binucleate cells]

starry_sky:
  name: Starry sky pattern
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [starry sky, tingible body macrophages, sheets lymphocytes interspersed macrophages]

large_b_cells:
  name: Sheets of large lymphoid cells
  kind: test
  effort: invasive
  background: 0.0005
  synonyms: [large B cells, large atypical lymphoid cells, large lymphoid cells, centroblasts, immunoblasts]

neoplastic_follicles:
  name: Neoplastic lymphoid follicles
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [centrocytes, small cleaved cells, back to back follicles, crowded follicles,
    nodular lymphoid proliferation]

b_cell_markers:
  name: B-cell markers
  kind: test
  effort: special
  background: 0.0015
  synonyms: [CD20, CD19 positive, monoclonal B cells, clonal B cells]

cd5_b_cells:
  name: CD5-positive B cells
  kind: test
  effort: special
  background: 0.0005
  synonyms: [CD5, CD23]

cd10_positive:
  name: CD10 expression
  kind: test
  effort: special
  background: 0.0007
  hpo: HP:0430095
  synonyms: [CD10]

birbeck_granules:
  name: Birbeck granules or Langerhans cell markers
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Birbeck granules, tennis racket granules, CD1a, langerin, CD207, coffee bean nuclei histiocytes,
    racket shaped granules, racket shaped organelles, racket shaped inclusions]

mast_cell_infiltrate:
  name: Mast cell infiltrate
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [mast cell aggregates, increased mast cells, spindle shaped mast cells, KIT D816V]

small_round_blue_cells:
  name: Small round blue cells
  kind: test
  effort: invasive
  background: 0.0008
  synonyms: [small blue cells, small round cells]

homer_wright_rosettes:
  name: Homer Wright rosettes or MYCN amplification
  kind: test
  effort: invasive
  background: 0.0003
  hpo: HP:0031926
  synonyms: [Homer Wright rosettes, neuropil rosettes, MYCN, N myc, Homer Wright, neuroblastic rosettes]

blastemal_histology:
  name: Blastemal histology or WT1
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [blastemal tumour histology, blastema, blastemal, triphasic histology, primitive glomeruli,
    abortive tubules, WT1]

rhabdomyoblasts:
  name: Rhabdomyoblasts or muscle markers
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [rhabdomyoblasts, desmin positive, myogenin, MyoD1, strap cells, cross striations]

philadelphia_chromosome:
  name: Philadelphia chromosome
  kind: test
  effort: special
  background: 0.0003
  synonyms: [BCR ABL, BCR ABL1, t 9 22, translocation 9 22]

pml_rara:
  name: PML-RARA fusion
  kind: test
  effort: special
  background: 0.0002
  synonyms: [t 15 17, translocation 15 17, PML RAR, retinoic acid receptor fusion, retinoic acid receptor translocation]

myc_translocation:
  name: MYC translocation
  kind: test
  effort: special
  background: 0.0002
  synonyms: [t 8 14, translocation 8 14, c myc]

bcl2_translocation:
  name: BCL2 translocation
  kind: test
  effort: special
  background: 0.0002
  synonyms: [t 14 18, translocation 14 18, BCL 2, BCL2]

cyclin_d1:
  name: Cyclin D1 overexpression
  kind: test
  effort: special
  background: 0.0002
  synonyms: [t 11 14, translocation 11 14, cyclin D1, SOX11]

jak2_mutation:
  name: JAK2, CALR or MPL mutation
  kind: test
  effort: special
  background: 0.0005
  synonyms: [JAK2 mutation, JAK2, V617F, Janus kinase mutation, calreticulin, CALR, MPL mutation]

low_lap_score:
  name: Low leucocyte alkaline phosphatase
  kind: test
  effort: special
  background: 0.0003
  hpo: HP:0004852
  synonyms: [low LAP]

high_lap_score:
  name: High leucocyte alkaline phosphatase
  kind: test
  effort: special
  background: 0.0004
  synonyms: [high LAP]

direct_coombs:
  name: Positive direct Coombs test
  kind: test
  background: 0.0015
  synonyms: [Coombs, direct antiglobulin, antiglobulin test, warm agglutinins, direct Coombs]
  abbreviations: [DAT]
  unless_after: [indirect]

cold_agglutinins:
  name: Cold agglutinins
  kind: test
  background: 0.0006
  synonyms: [cold agglutinin titre, blood clumps on ice, agglutination cold, cold haemagglutinins]

haemolysis:
  name: Haemolysis
  kind: test
  background: 0.005
  synonyms: [haemolytic anaemia, haemolytic episode, pink plasma, haemoglobinaemia, haemolytic crisis]
  unless_after: [beta, alpha, gamma, β, α, sample, specimen]

osmotic_fragility:
  name: Increased osmotic fragility
  kind: test
  effort: special
  background: 0.0003
  synonyms: [osmotic fragility, eosin 5 maleimide, EMA binding, glycerol lysis]

low_g6pd:
  name: Low G6PD activity
  kind: test
  background: 0.0003
  synonyms: [low G6PD, low glucose 6 phosphate dehydrogenase]

pnh_clone:
  name: Loss of CD55 and CD59
  kind: test
  effort: special
  background: 0.0002
  synonyms: [CD55, CD59, absent CD55, absent CD59, CD55 negative, CD59 negative, Ham test, sucrose haemolysis, FLAER]

haemoglobin_s:
  name: Haemoglobin S
  kind: test
  background: 0.001
  synonyms: [sickle haemoglobin, Hb S, sickle solubility]
  abbreviations: [HbS]

raised_hba2:
  name: Raised haemoglobin A2
  kind: test
  background: 0.0005
  synonyms: [raised HbA2, raised Hb A2]

raised_hbf:
  name: Raised fetal haemoglobin
  kind: test
  background: 0.0006
  synonyms: [raised HbF, raised haemoglobin F, raised Hb F]

haemoglobin_h:
  name: Haemoglobin H or Barts
  kind: test
  background: 0.0002
  hpo: HP:0011903
  synonyms: [haemoglobin H, haemoglobin Barts, Hb Barts, HbH, golf ball cells, alpha globin deletion]

normal_electrophoresis:
  name: Normal haemoglobin electrophoresis
  kind: test
  background: 0.001
  synonyms: [normal Hb electrophoresis]

paraprotein:
  name: Paraprotein
  kind: test
  background: 0.0015
  synonyms: [M spike, monoclonal spike, monoclonal protein, monoclonal band, monoclonal IgG, IgG spike, gamma spike,
    monoclonal peak, serum M protein, electrophoresis M protein, paraproteinaemia, monoclonal immunoglobulin,
    monoclonal IgA, IgA spike]

igm_paraprotein:
  name: IgM paraprotein
  kind: test
  background: 0.0002
  parent: paraprotein
  synonyms: [monoclonal IgM, IgM spike, IgM kappa]

bence_jones_protein:
  name: Monoclonal light chains
  kind: test
  background: 0.0007
  synonyms: [Bence Jones, urine light chains, kappa light chains, lambda light chains, abnormal kappa lambda ratio,
    raised free light chains, urine free light chains]

low_factor_viii:
  name: Low factor VIII
  kind: test
  background: 0.0004
  synonyms: [low factor 8, deficient factor VIII]

low_factor_ix:
  name: Low factor IX
  kind: test
  background: 0.0002
  synonyms: [low factor 9, deficient factor IX]

low_vwf:
  name: Low von Willebrand factor
  kind: test
  background: 0.0004
  synonyms: [low vWF, low ristocetin cofactor]

abnormal_ristocetin:
  name: Impaired ristocetin aggregation
  kind: test
  effort: special
  background: 0.0004
  synonyms: [abnormal ristocetin, reduced ristocetin aggregation, no aggregation ristocetin, not aggregate ristocetin,
    absent ristocetin aggregation, no agglutination ristocetin]
  denials: [normal ristocetin]

abnormal_platelet_aggregation:
  name: Impaired platelet aggregation
  kind: test
  effort: special
  background: 0.0004
  hpo: HP:0003540
  synonyms: [abnormal platelet aggregation, reduced aggregation ADP, absent aggregation ADP, abnormal platelet function,
    reduced platelet aggregation]

mixing_study_corrects:
  name: Correction on mixing study
  kind: test
  background: 0.0005
  synonyms: [corrects with mixing, corrects normal plasma, mixing study corrects]

factor_inhibitor:
  name: Clotting factor inhibitor
  kind: test
  background: 0.0003
  synonyms: [factor VIII inhibitor, Bethesda units, mixing not correct, mixing fails correct]

low_adamts13:
  name: Low ADAMTS13
  kind: test
  effort: special
  background: 0.0002
  synonyms: [ADAMTS13 deficiency, ADAMTS13 inhibitor]

pf4_antibody:
  name: Platelet factor 4 antibody
  kind: test
  effort: special
  background: 0.0002
  synonyms: [PF4, serotonin release assay, heparin antibody, HIT antibody]

apc_resistance:
  name: Activated protein C resistance
  kind: test
  background: 0.0004
  hpo: HP:0012175
  synonyms: [APC resistance, factor V mutation]

low_protein_c_s:
  name: Low protein C or S
  kind: test
  background: 0.0003
  synonyms: [low protein C activity, low protein S activity]

heparin_resistance:
  name: Heparin resistance or low antithrombin
  kind: test
  background: 0.0002
  synonyms: [heparin resistance, low antithrombin, PTT unchanged heparin, subtherapeutic despite heparin]

chromosome_breakage:
  name: Chromosome breakage
  kind: test
  effort: special
  background: 0.0002
  hpo: HP:0040012
  synonyms: [diepoxybutane, mitomycin C test, chromosomal breaks]

raised_porphobilinogen:
  name: Raised porphobilinogen or port-wine urine
  kind: test
  background: 0.0002
  synonyms: [raised porphobilinogen, porphobilinogen, aminolevulinic acid, port wine urine, reddish purple urine,
    urine darkens exposure light, urine darkens sunlight]
  abbreviations: [PBG]

graft_lymphocytic_infiltrate:
  name: Rejection-type infiltrate or antibody
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [lymphocytic infiltrate in the graft, tubulitis, endotheliitis, endothelialitis,
    dense lymphocytic infiltrate graft, interstitial mononuclear infiltrate, C4d, donor specific antibodies]

graft_fibrosis:
  name: Obliterative fibrosis, as in a failing graft
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [graft fibrosis and vasculopathy, graft arteriosclerosis, allograft vasculopathy,
    obliterative vascular fibrosis, interstitial fibrosis tubular atrophy, vanishing bile ducts, intimal fibrosis]

absent_thymic_shadow:
  name: Absent thymic shadow
  kind: test
  background: 0.0003
  synonyms: [absent thymus, thymic hypoplasia, hypoplastic thymus, small thymus]

low_b_cells:
  name: Low B cells
  kind: test
  effort: special
  background: 0.0003
  synonyms: [absent B cells, low B lymphocytes, absent B lymphocytes, low CD19, absent CD19, BTK mutation]

low_t_cells:
  name: Low T cells
  kind: test
  effort: special
  background: 0.0004
  synonyms: [absent T cells, low T lymphocytes, low CD3, absent CD3, T cell receptor excision circles]
  abbreviations: [TREC, TRECs]

poor_vaccine_response:
  name: Poor vaccine response
  kind: test
  effort: special
  background: 0.0003
  synonyms: [low vaccine titres, poor antibody response, absent antibody response]

abnormal_oxidative_burst:
  name: Abnormal oxidative burst
  kind: test
  effort: special
  background: 0.0002
  synonyms: [dihydrorhodamine, nitroblue tetrazolium, negative nitroblue tetrazolium, reduced respiratory burst,
    NADPH oxidase, abnormal respiratory burst]
  abbreviations: [DHR, NBT]
  denials: [normal nitroblue tetrazolium, normal dihydrorhodamine]

absent_cd18:
  name: Absent CD18
  kind: test
  effort: special
  background: 0.0002
  synonyms: [CD18, beta 2 integrin, low CD18]

cd40l_defect:
  name: CD40 ligand defect
  kind: test
  effort: special
  background: 0.0002
  synonyms: [CD40 ligand, CD40L, absent CD40 ligand]

low_c1_inhibitor:
  name: Low C1 inhibitor
  kind: test
  effort: special
  background: 0.0002
  synonyms: [low C1 esterase inhibitor]

periventricular_calcification:
  name: Periventricular calcification
  kind: test
  background: 0.0002
  synonyms: [calcifications around ventricles]

germinal_matrix_bleed:
  name: Germinal matrix bleed
  kind: test
  background: 0.0003
  synonyms: [germinal matrix, subependymal haemorrhage]

granular_lungs:
  name: Reticulogranular lungs
  kind: test
  background: 0.0003
  parent: ground_glass
  synonyms: [reticulogranular, diffuse granular opacities, fine granular lungs, low lecithin sphingomyelin]

fluid_in_fissures:
  name: Fissural fluid or perihilar streaking
  kind: test
  background: 0.0008
  synonyms: [fluid in the lung fissures, fluid interlobar fissures, fluid fissure, perihilar streaking,
    prominent perihilar markings]

abnormal_newborn_screen:
  name: Abnormal or missed newborn screen
  kind: test
  background: 0.0006
  synonyms: [abnormal newborn screen, positive newborn screen, abnormal heel prick, no newborn screening]
  denials: [normal newborn screen, negative newborn screen]

delayed_bone_age:
  name: Delayed bone age
  kind: test
  background: 0.001
  hpo: HP:0002750
  synonyms: [bone age less than chronological, bone age behind, delayed skeletal maturation]

advanced_bone_age:
  name: Advanced bone age
  kind: test
  background: 0.0006
  hpo: HP:0005616
  synonyms: [bone age greater than chronological, accelerated skeletal maturation]

holoprosencephaly:
  name: Holoprosencephaly
  kind: test
  effort: special
  background: 0.0002
  hpo: HP:0001360
  synonyms: [fused cerebral hemispheres, single cerebral ventricle]

vertebral_anomaly:
  name: Vertebral malformation
  kind: test
  background: 0.0004
  synonyms: [hemivertebrae, butterfly vertebrae, vertebral anomalies, fused cervical vertebrae]

dysostosis_multiplex:
  name: Dysostosis multiplex
  kind: test
  background: 0.0002
  hpo: HP:0000943
  synonyms: [gibbus, oar shaped ribs, beaked vertebrae, J shaped sella]

erlenmeyer_flask:
  name: Erlenmeyer flask femur
  kind: test
  background: 0.0002
  synonyms: [Erlenmeyer flask, flared distal femur]

trisomy_21_karyotype:
  name: Extra chromosome 21 or Robertsonian translocation
  kind: test
  effort: special
  background: 0.0005
  synonyms: [extra chromosome 21, "47 XX +21", "47 XY +21", three copies chromosome 21, Robertsonian translocation]

trisomy_18_karyotype:
  name: Extra chromosome 18
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["47 XX +18", "47 XY +18", three copies chromosome 18]

trisomy_13_karyotype:
  name: Extra chromosome 13
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["47 XX +13", "47 XY +13", three copies chromosome 13]

karyotype_45x:
  name: Karyotype 45,X
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["45 XO", "45X", "45XO", no Barr body]

karyotype_47xxy:
  name: Karyotype 47,XXY
  kind: test
  effort: special
  background: 0.0002
  synonyms: [XXY, "47XXY", extra X chromosome, Barr body present, Barr body male]

karyotype_46xy:
  name: "Karyotype 46,XY"
  kind: test
  effort: special
  background: 0.0005
  synonyms: ["46 XY", "46XY", male karyotype, XY karyotype]

karyotype_46xx:
  name: "Karyotype 46,XX"
  kind: test
  effort: special
  background: 0.0005
  synonyms: ["46 XX", "46XX", female karyotype]

deletion_22q11:
  name: "22q11 deletion"
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["22q11", deletion chromosome 22]

deletion_15q:
  name: "15q11-q13 defect"
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["15q11", deletion chromosome 15, uniparental disomy, UBE3A]

deletion_7q:
  name: "7q11 deletion"
  kind: test
  effort: special
  background: 0.0002
  synonyms: ["7q11", deletion chromosome 7, elastin gene]

deletion_5p:
  name: "5p deletion"
  kind: test
  effort: special
  background: 0.0002
  synonyms: [deletion short arm 5]

cgg_repeat:
  name: CGG repeat expansion
  kind: test
  effort: special
  background: 0.0002
  synonyms: [CGG, FMR1]

flat_lactate_curve:
  name: No lactate rise with exercise
  kind: test
  effort: special
  background: 0.0002
  synonyms: [flat lactate, lactate not rise, myophosphorylase, flat lactate curve]

hypoketotic_hypoglycaemia:
  name: Hypoglycaemia without ketones
  kind: test
  background: 0.0003
  hpo: HP:0001985
  synonyms: [hypoketotic, nonketotic hypoglycaemia, inappropriately low ketones, hypoglycaemia low ketones]

abnormal_acylcarnitines:
  name: Abnormal acylcarnitines
  kind: test
  effort: special
  background: 0.0002
  synonyms: [acylcarnitine, octanoylcarnitine, dicarboxylic aciduria, dicarboxylic acids]

low_carnitine:
  name: Low carnitine
  kind: test
  effort: special
  background: 0.0002
  synonyms: [low free carnitine]

organic_aciduria:
  name: Organic acids in urine
  kind: test
  effort: special
  background: 0.0002
  hpo: HP:0001992
  synonyms: [propionic acid, methylcitrate, propionylcarnitine, urine methylmalonic, sweaty feet odour, isovaleric acid]

raised_phenylalanine:
  name: Raised phenylalanine
  kind: test
  effort: special
  background: 0.0002
  synonyms: [hyperphenylalaninaemia, phenylketones, phenylpyruvate]

raised_branched_amino_acids:
  name: Raised branched-chain amino acids
  kind: test
  effort: special
  background: 0.0002
  synonyms: [raised leucine, alloisoleucine, raised isoleucine, alpha ketoacids]

raised_orotic_acid:
  name: Raised orotic acid
  kind: test
  effort: special
  background: 0.0002
  synonyms: [orotic acid, orotate]

raised_methionine:
  name: Raised methionine or urine homocystine
  kind: test
  effort: special
  background: 0.0002
  synonyms: [raised methionine, urine homocystine, homocysteine urine]

succinylacetone:
  name: Succinylacetone
  kind: test
  effort: special
  background: 0.0002
  synonyms: [raised tyrosine, cabbage odour]

reducing_substances:
  name: Reducing substances in urine
  kind: test
  background: 0.0003
  synonyms: [Clinitest, copper reduction test, reducing substances positive, nonglucose reducing substances,
    urinalysis reducing substances]

urine_glycosaminoglycans:
  name: Urine glycosaminoglycans
  kind: test
  effort: special
  background: 0.0002
  synonyms: [heparan sulfate, dermatan sulfate, mucopolysaccharides, iduronidase, iduronate sulfatase]

raised_vlcfa:
  name: Raised very-long-chain fatty acids
  kind: test
  effort: special
  background: 0.0002
  synonyms: [very long chain fatty, ABCD1]
  abbreviations: [VLCFA]

glycogen_accumulation:
  name: Glycogen accumulation
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [excess glycogen, glycogen deposits, glycogen filled, increased glycogen, glycogen laden]

limit_dextrin:
  name: Limit dextrin
  kind: test
  effort: invasive
  background: 0.0002
  parent: glycogen_accumulation
  synonyms: [short outer branches, debranching enzyme]

low_glucocerebrosidase:
  name: Low glucocerebrosidase
  kind: test
  effort: special
  background: 0.0002
  synonyms: [glucocerebroside, low beta glucosidase]

low_hexosaminidase:
  name: Low hexosaminidase A
  kind: test
  effort: special
  background: 0.0002
  synonyms: [hexosaminidase, GM2 ganglioside, onion skin lysosomes]

low_sphingomyelinase:
  name: Low sphingomyelinase
  kind: test
  effort: special
  background: 0.0002
  synonyms: [sphingomyelinase, sphingomyelin accumulation]

low_alpha_galactosidase:
  name: Low alpha-galactosidase
  kind: test
  effort: special
  background: 0.0002
  synonyms: [alpha galactosidase, ceramide trihexoside, globotriaosylceramide]

low_acid_maltase:
  name: Low acid maltase
  kind: test
  effort: special
  background: 0.0002
  synonyms: [acid maltase, acid alpha glucosidase, lysosomal glycogen]

low_arylsulfatase:
  name: Low arylsulfatase A
  kind: test
  effort: special
  background: 0.0002
  synonyms: [arylsulfatase, sulfatides, metachromatic granules]

globoid_cells:
  name: Globoid cells
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [galactocerebrosidase, psychosine, galactocerebroside]

ragged_red_fibres:
  name: Ragged red fibres
  kind: test
  effort: invasive
  background: 0.0002
  hpo: HP:0003200
  synonyms: [ragged red, subsarcolemmal mitochondria, mitochondrial DNA mutation]

abusive_fractures:
  name: Metaphyseal corner or posterior rib fractures
  kind: test
  background: 0.0002
  synonyms: [posterior rib fractures, bucket handle fracture, classic metaphyseal lesion, metaphyseal corner fracture,
    metaphyseal chip fracture]

intrinsic_factor_antibody:
  name: Intrinsic factor antibody
  kind: test
  background: 0.0005
  synonyms: [parietal cell antibody, anti intrinsic factor, antiparietal cell, abnormal Schilling test]

low_pyruvate_kinase:
  name: Low pyruvate kinase activity
  kind: test
  effort: special
  background: 0.0002
  synonyms: [low pyruvate kinase, raised bisphosphoglycerate]

htlv_test:
  name: HTLV-1 infection
  kind: test
  effort: special
  background: 0.0002
  synonyms: [human T lymphotropic virus, human T cell leukaemia virus]
  abbreviations: [HTLV]

congo_red:
  name: Amyloid on biopsy
  kind: test
  effort: invasive
  background: 0.0007
  synonyms: [Congo red, apple green birefringence, amyloid deposits, amyloid fibrils]

streak_ovaries:
  name: Streak ovaries
  kind: test
  background: 0.0002
  synonyms: [streak gonads, ovarian dysgenesis]

tp53_mutation:
  name: TP53 mutation
  kind: test
  effort: special
  background: 0.0003
  synonyms: [p53 mutation, TP53]

neutral_aminoaciduria:
  name: Neutral amino acids in urine
  kind: test
  effort: special
  background: 0.0002
  synonyms: [neutral aminoaciduria, urine tryptophan]
