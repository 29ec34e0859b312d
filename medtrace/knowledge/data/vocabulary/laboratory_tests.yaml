# Model-written; not reviewed by a clinician.
marked_leucocytosis:
  name: Marked leucocytosis
  kind: test
  background: 0.015
  parent: leucocytosis
  synonyms: [massive leukocytosis]

extreme_leucocytosis:
  name: Extreme leucocytosis
  kind: test
  background: 0.003
  parent: marked_leucocytosis
  synonyms: [hyperleukocytosis, leukostasis]

neutrophilia:
  name: Neutrophilia
  kind: test
  background: 0.13
  hpo: HP:0011897
  synonyms: [neutrophilic leukocytosis, neutrophil predominance, polymorphonuclear leukocytosis]

left_shift:
  name: Bandaemia
  kind: test
  background: 0.04
  hpo: HP:0032239
  synonyms: [left shift of neutrophils, leukocytosis with left shift, increased band forms, immature neutrophils,
    neutrophilia left shift, WBC left shift, differential left shift, white count left shift, left shifted granulocytes]

neutropenia:
  name: Neutropenia
  kind: test
  background: 0.015
  hpo: HP:0001875
  synonyms: [neutropenic, granulocytopenia]

severe_neutropenia:
  name: Severe neutropenia
  kind: test
  background: 0.005
  parent: neutropenia
  synonyms: [agranulocytosis, profound neutropenia]

monocytosis:
  name: Monocytosis
  kind: test
  background: 0.012
  hpo: HP:0012311
  synonyms: [raised monocytes]

basophilia:
  name: Basophilia
  kind: test
  background: 0.002
  hpo: HP:0031807
  synonyms: [raised basophils]
  unless_after: [cytoplasmic, punctate]

marked_eosinophilia:
  name: Marked eosinophilia
  kind: test
  background: 0.004
  parent: eosinophilia
  synonyms: [hypereosinophilia]

pancytopenia:
  name: Pancytopenia
  kind: test
  background: 0.008
  hpo: HP:0001876
  parent: low_haemoglobin
  synonyms: [pancytopenic, trilineage cytopenia, all cell lines decreased]

severe_anaemia:
  name: Severe anaemia
  kind: test
  background: 0.02
  parent: low_haemoglobin
  synonyms: [profound anemia]

raised_haemoglobin:
  name: Raised haemoglobin
  kind: test
  background: 0.01
  synonyms: [polycythemia, erythrocytosis, hemoconcentration, increased red cell mass, polycythemic]

macrocytosis:
  name: Macrocytosis
  kind: test
  background: 0.015
  synonyms: [macrocytic, macrocytic anemia, high MCV]

normocytic_anaemia:
  name: Normocytic anaemia
  kind: test
  background: 0.04
  hpo: HP:0001897
  parent: low_haemoglobin
  synonyms: [normochromic anemia]

raised_mchc:
  name: Raised mean corpuscular haemoglobin concentration
  kind: test
  background: 0.002
  synonyms: [raised MCHC]

low_mchc:
  name: Low mean corpuscular haemoglobin concentration
  kind: test
  background: 0.02
  synonyms: [low MCHC]

raised_rdw:
  name: Raised red cell distribution width
  kind: test
  background: 0.04
  synonyms: [raised RDW]

reticulocytosis:
  name: Reticulocytosis
  kind: test
  background: 0.012
  hpo: HP:0001923
  synonyms: [raised reticulocytes, raised retic count]

low_reticulocytes:
  name: Reticulocytopenia
  kind: test
  background: 0.008
  hpo: HP:0001896
  synonyms: [low reticulocytes, absent reticulocytes, inadequate reticulocyte response, low retic count]

severe_thrombocytopenia:
  name: Severe thrombocytopenia
  kind: test
  background: 0.01
  parent: thrombocytopenia
  synonyms: [profound thrombocytopenia]

thrombocytosis:
  name: Thrombocytosis
  kind: test
  background: 0.025
  hpo: HP:0001894
  synonyms: [thrombocythemia, raised platelets]

marked_thrombocytosis:
  name: Marked thrombocytosis
  kind: test
  background: 0.003
  parent: thrombocytosis
  synonyms: [extreme thrombocytosis]

low_haptoglobin:
  name: Low haptoglobin
  kind: test
  background: 0.006
  synonyms: [undetectable haptoglobin, absent haptoglobin]

marked_esr:
  name: Markedly raised sedimentation rate
  kind: test
  background: 0.035
  parent: raised_esr
  synonyms: [markedly elevated ESR]

marked_crp:
  name: Markedly raised C-reactive protein
  kind: test
  background: 0.04
  parent: raised_crp
  synonyms: [markedly elevated CRP]

prolonged_pt:
  name: Prolonged prothrombin time
  kind: test
  background: 0.035
  hpo: HP:0008151
  synonyms: [prolonged PT, raised INR, supratherapeutic INR, prolonged INR]
  denials: [normal coagulation studies, normal coagulation profile, normal coags]

marked_inr:
  name: Markedly raised INR
  kind: test
  background: 0.004
  parent: prolonged_pt

prolonged_aptt:
  name: Prolonged partial thromboplastin time
  kind: test
  background: 0.02
  hpo: HP:0003645
  synonyms: [prolonged aPTT, prolonged PTT]
  denials: [normal coagulation studies, normal coagulation profile, normal coags]

prolonged_bleeding_time:
  name: Prolonged bleeding time
  kind: test
  background: 0.005
  hpo: HP:0003010
  synonyms: [prolonged closure time]

prolonged_thrombin_time:
  name: Prolonged thrombin time
  kind: test
  background: 0.002

low_fibrinogen:
  name: Low fibrinogen
  kind: test
  background: 0.004
  synonyms: [hypofibrinogenemia]

severe_hyponatraemia:
  name: Severe hyponatraemia
  kind: test
  background: 0.01
  parent: hyponatraemia
  synonyms: [profound hyponatremia]

hypernatraemia:
  name: Hypernatraemia
  kind: test
  background: 0.012
  hpo: HP:0003228
  synonyms: [hypernatremic]

severe_hyperkalaemia:
  name: Severe hyperkalaemia
  kind: test
  background: 0.005
  parent: hyperkalaemia

severe_hypokalaemia:
  name: Severe hypokalaemia
  kind: test
  background: 0.008
  parent: hypokalaemia
  synonyms: [profound hypokalemia]

hyperchloraemia:
  name: Hyperchloraemia
  kind: test
  background: 0.02
  hpo: HP:0011423
  synonyms: [hyperchloremic]

hypochloraemia:
  name: Hypochloraemia
  kind: test
  background: 0.03
  hpo: HP:0003113
  synonyms: [hypochloremic]

severe_hypercalcaemia:
  name: Severe hypercalcaemia
  kind: test
  background: 0.003
  parent: hypercalcaemia
  synonyms: [hypercalcemic crisis]

hypocalcaemia:
  name: Hypocalcaemia
  kind: test
  background: 0.02
  hpo: HP:0002901
  synonyms: [hypocalcemic]

hyperphosphataemia:
  name: Hyperphosphataemia
  kind: test
  background: 0.015
  hpo: HP:0002905
  synonyms: [hyperphosphatemic]

hypophosphataemia:
  name: Hypophosphataemia
  kind: test
  background: 0.015
  hpo: HP:0002148
  synonyms: [hypophosphatemic]

hypomagnesaemia:
  name: Hypomagnesaemia
  kind: test
  background: 0.015
  hpo: HP:0002917
  synonyms: [hypomagnesemic]

hypermagnesaemia:
  name: Hypermagnesaemia
  kind: test
  background: 0.003
  hpo: HP:0002918
  synonyms: [hypermagnesemic]

raised_urea:
  name: Raised urea
  kind: test
  background: 0.11
  synonyms: [raised blood urea nitrogen, raised BUN, azotemic]

marked_creatinine:
  name: Markedly raised creatinine
  kind: test
  background: 0.02
  parent: raised_creatinine
  synonyms: [severe renal failure, severe renal impairment]

raised_urea_creatinine_ratio:
  name: Raised urea to creatinine ratio
  kind: test
  background: 0.03
  synonyms: [raised BUN creatinine ratio, prerenal azotemia]

hyperuricaemia:
  name: Hyperuricaemia
  kind: test
  background: 0.025
  hpo: HP:0002149
  synonyms: [raised uric acid, raised urate]

low_uric_acid:
  name: Hypouricaemia
  kind: test
  background: 0.004
  hpo: HP:0003537
  synonyms: [low uric acid]

raised_serum_osmolality:
  name: Raised serum osmolality
  kind: test
  background: 0.012
  synonyms: [hyperosmolar, hyperosmolality, raised plasma osmolality]

low_serum_osmolality:
  name: Low serum osmolality
  kind: test
  background: 0.012
  hpo: HP:6000680
  synonyms: [hypoosmolar, hypo osmolar, hypotonic hyponatremia, low plasma osmolality]

raised_osmolar_gap:
  name: Raised osmolar gap
  kind: test
  background: 0.001
  synonyms: [raised osmolal gap, wide osmolar gap]

acidaemia:
  name: Acidaemia
  kind: test
  background: 0.04
  hpo: HP:0032368
  synonyms: [acidosis, acidotic]

alkalaemia:
  name: Alkalaemia
  kind: test
  background: 0.025
  hpo: HP:0032369
  synonyms: [alkalosis, alkalotic]

metabolic_acidosis:
  name: Metabolic acidosis
  kind: test
  background: 0.045
  hpo: HP:0001942
  synonyms: [low bicarbonate, base deficit]

severe_metabolic_acidosis:
  name: Severe metabolic acidosis
  kind: test
  background: 0.012
  parent: metabolic_acidosis
  synonyms: [profound metabolic acidosis]

raised_anion_gap:
  name: Raised anion gap
  kind: test
  background: 0.025
  synonyms: [anion gap metabolic acidosis, anion gap acidosis, wide anion gap, widened anion gap]
  abbreviations: [HAGMA, AGMA]

normal_gap_acidosis:
  name: Normal anion gap acidosis
  kind: test
  background: 0.006
  parent: metabolic_acidosis
  synonyms: [non anion gap metabolic acidosis, normal anion gap metabolic acidosis, nongap acidosis,
    hyperchloremic metabolic acidosis, hyperchloremic acidosis]
  abbreviations: [NAGMA]

raised_bicarbonate:
  name: Raised bicarbonate
  kind: test
  background: 0.03

metabolic_alkalosis:
  name: Metabolic alkalosis
  kind: test
  background: 0.015
  hpo: HP:0200114
  parent: raised_bicarbonate
  synonyms: [contraction alkalosis, hypochloremic alkalosis]

respiratory_acidosis:
  name: Respiratory acidosis
  kind: test
  background: 0.012
  hpo: HP:0005972
  parent: hypercapnia
  synonyms: [hypercapnic acidosis]

respiratory_alkalosis:
  name: Respiratory alkalosis
  kind: test
  background: 0.015
  hpo: HP:0001950
  parent: hypocapnia

marked_lactate:
  name: Severe lactic acidosis
  kind: test
  background: 0.015
  hpo: HP:0004900
  parent: raised_lactate
  synonyms: [markedly elevated lactate]

raised_carboxyhaemoglobin:
  name: Raised carboxyhaemoglobin
  kind: test
  background: 0.0008
  synonyms: [carboxyhemoglobinemia]

raised_methaemoglobin:
  name: Raised methaemoglobin
  kind: test
  background: 0.0004

hyperglycaemia:
  name: Hyperglycaemia
  kind: test
  background: 0.08
  hpo: HP:0003074
  synonyms: [hyperglycemic, high blood sugar, raised blood glucose, impaired glucose tolerance, impaired fasting
    glucose, glucose intolerance, sugars running high]

severe_hyperglycaemia:
  name: Severe hyperglycaemia
  kind: test
  background: 0.015
  parent: hyperglycaemia
  synonyms: [marked hyperglycemia]

extreme_hyperglycaemia:
  name: Extreme hyperglycaemia
  kind: test
  background: 0.003
  parent: severe_hyperglycaemia

hypoglycaemia:
  name: Hypoglycaemia
  kind: test
  background: 0.012
  hpo: HP:0001943
  synonyms: [hypoglycemic, low blood sugar, low blood glucose]
  unless_after: [oral]

raised_hba1c:
  name: Raised HbA1c
  kind: test
  background: 0.06
  synonyms: [raised glycated hemoglobin, raised hemoglobin A1c, raised glycosylated hemoglobin, raised A1c]

ketosis:
  name: Ketosis
  kind: test
  background: 0.012
  hpo: HP:0001946
  synonyms: [ketones positive, ketonemia, ketoacidosis, serum ketones, raised beta hydroxybutyrate, ketotic]

hypercholesterolaemia:
  name: Raised total or LDL cholesterol
  kind: test
  background: 0.08
  hpo: HP:0003124
  parent: hyperlipidaemia
  synonyms: [raised total cholesterol, raised LDL]

marked_hypercholesterolaemia:
  name: Markedly raised LDL cholesterol
  kind: test
  background: 0.006
  parent: hypercholesterolaemia
  synonyms: [severe hypercholesterolemia]

low_cholesterol:
  name: Hypocholesterolaemia
  kind: test
  background: 0.003
  hpo: HP:0003146
  synonyms: [low total cholesterol]

low_hdl:
  name: Low HDL cholesterol
  kind: test
  background: 0.05
  hpo: HP:0003233
  synonyms: [low HDL]

hypertriglyceridaemia:
  name: Hypertriglyceridaemia
  kind: test
  background: 0.05
  hpo: HP:0002155
  synonyms: [raised triglycerides]

severe_hypertriglyceridaemia:
  name: Severe hypertriglyceridaemia
  kind: test
  background: 0.002
  parent: hypertriglyceridaemia
  synonyms: [chylomicronemia]

raised_transaminases:
  name: Raised transaminases or liver tests
  kind: test
  background: 0.08
  synonyms: [raised transaminases, transaminitis, raised liver enzymes, raised aminotransferases,
    abnormal liver function tests, deranged liver function, raised liver function tests, raised LFTs, abnormal LFTs,
    deranged LFTs, hepatocellular pattern, hypertransaminasemia]
  denials: [normal liver function tests, normal LFTs, normal liver enzymes, normal transaminases]

marked_transaminases:
  name: Markedly raised transaminases
  kind: test
  background: 0.015
  parent: raised_transaminases
  synonyms: [markedly elevated liver enzymes]

transaminases_over_1000:
  name: Transaminases over 1000
  kind: test
  background: 0.004
  parent: marked_transaminases
  synonyms: [transaminases in the thousands, massive transaminitis]

ast_over_alt:
  name: AST at least twice ALT
  kind: test
  background: 0.008
  parent: raised_transaminases
  synonyms: [raised AST ALT ratio]

raised_alp:
  name: Raised alkaline phosphatase
  kind: test
  background: 0.05
  synonyms: [raised ALP, cholestatic pattern, cholestatic liver enzymes, cholestatic LFTs]
  denials: [normal LFTs, normal liver function tests]

marked_alp:
  name: Markedly raised alkaline phosphatase
  kind: test
  background: 0.012
  parent: raised_alp

low_alp:
  name: Low alkaline phosphatase
  kind: test
  background: 0.002
  hpo: HP:0003282

raised_ggt:
  name: Raised gamma-glutamyl transferase
  kind: test
  background: 0.035
  synonyms: [raised GGT]

raised_bilirubin:
  name: Hyperbilirubinaemia
  kind: test
  background: 0.045
  hpo: HP:0002904
  synonyms: [raised bilirubin]

marked_bilirubin:
  name: Severe hyperbilirubinaemia
  kind: test
  background: 0.01
  parent: raised_bilirubin

raised_direct_bilirubin:
  name: Conjugated hyperbilirubinaemia
  kind: test
  background: 0.02
  hpo: HP:0002908
  parent: raised_bilirubin
  synonyms: [direct hyperbilirubinemia, raised conjugated bilirubin, raised direct bilirubin]

raised_indirect_bilirubin:
  name: Unconjugated hyperbilirubinaemia
  kind: test
  background: 0.012
  hpo: HP:0008282
  parent: raised_bilirubin
  synonyms: [indirect hyperbilirubinemia, raised unconjugated bilirubin, raised indirect bilirubin]

raised_bile_acids:
  name: Raised bile acids
  kind: test
  background: 0.0008
  synonyms: [raised bile salts]

low_albumin:
  name: Hypoalbuminaemia
  kind: test
  background: 0.05
  hpo: HP:0003073
  synonyms: [low albumin, hypoalbuminemic]

raised_total_protein:
  name: Raised total protein
  kind: test
  background: 0.006
  synonyms: [hyperproteinemia, gamma gap, raised protein gap]

low_total_protein:
  name: Hypoproteinaemia
  kind: test
  background: 0.02
  hpo: HP:0003075
  synonyms: [low total protein]

hyperammonaemia:
  name: Hyperammonaemia
  kind: test
  background: 0.005
  hpo: HP:0001987
  synonyms: [raised ammonia]

raised_lipase:
  name: Raised lipase or amylase
  kind: test
  background: 0.01
  synonyms: [raised lipase, raised amylase, hyperamylasemia, raised pancreatic enzymes]

marked_lipase:
  name: Lipase or amylase over three times normal
  kind: test
  background: 0.005
  parent: raised_lipase
  synonyms: [markedly elevated lipase, markedly elevated amylase]

raised_ck:
  name: Raised creatine kinase
  kind: test
  background: 0.02
  synonyms: [raised CK, raised CPK, raised muscle enzymes, hyperCKemia, raised creatine phosphokinase]

marked_ck:
  name: Markedly raised creatine kinase
  kind: test
  background: 0.006
  parent: raised_ck
  synonyms: [markedly elevated CK]

raised_tryptase:
  name: Raised tryptase
  kind: test
  background: 0.0008

low_caeruloplasmin:
  name: Low caeruloplasmin
  kind: test
  background: 0.0005

low_copper:
  name: Low serum copper
  kind: test
  background: 0.0005
  synonyms: [hypocupremia]

raised_urine_copper:
  name: Raised urinary copper
  kind: test
  background: 0.0004
  synonyms: [raised urine copper, raised copper excretion]

low_alpha1_antitrypsin:
  name: Low alpha-1 antitrypsin
  kind: test
  background: 0.0005
  synonyms: [low antitrypsin]

raised_sweat_chloride:
  name: Raised sweat chloride
  kind: test
  effort: special
  background: 0.0005
  synonyms: [positive sweat test, abnormal sweat test]

raised_faecal_calprotectin:
  name: Raised faecal calprotectin or lactoferrin
  kind: test
  background: 0.004
  synonyms: [raised faecal calprotectin, raised calprotectin, fecal lactoferrin]

low_ferritin:
  name: Low ferritin or iron deficiency
  kind: test
  background: 0.02
  synonyms: [low ferritin, iron deficiency, depleted iron stores, absent iron stores]

raised_ferritin:
  name: Raised ferritin
  kind: test
  background: 0.025
  synonyms: [hyperferritinemia]

marked_ferritin:
  name: Markedly raised ferritin
  kind: test
  background: 0.004
  parent: raised_ferritin

low_serum_iron:
  name: Low serum iron
  kind: test
  background: 0.03
  hpo: HP:0040303
  synonyms: [hypoferremia]

raised_serum_iron:
  name: Raised serum iron
  kind: test
  background: 0.004

raised_tibc:
  name: Raised total iron-binding capacity
  kind: test
  background: 0.012
  synonyms: [raised TIBC]

low_tibc:
  name: Low total iron-binding capacity
  kind: test
  background: 0.012
  synonyms: [low TIBC]

low_transferrin_saturation:
  name: Low transferrin saturation
  kind: test
  background: 0.02
  synonyms: [low iron saturation]

raised_transferrin_saturation:
  name: Raised transferrin saturation
  kind: test
  background: 0.003
  synonyms: [raised iron saturation]

low_b12:
  name: Low vitamin B12
  kind: test
  background: 0.008
  synonyms: [low B12, low cobalamin]

low_folate:
  name: Low folate
  kind: test
  background: 0.005
  synonyms: [low folic acid]

low_vitamin_d:
  name: Low vitamin D
  kind: test
  background: 0.03
  synonyms: [low 25 hydroxyvitamin D, low calcidiol, hypovitaminosis D]

raised_vitamin_d:
  name: Raised vitamin D
  kind: test
  background: 0.001
  synonyms: [raised calcitriol, "raised 1,25 dihydroxyvitamin D"]

low_vitamin_c:
  name: Low ascorbic acid
  kind: test
  background: 0.0004
  synonyms: [low vitamin C, low ascorbate]

low_thiamine:
  name: Low thiamine
  kind: test
  background: 0.0006
  synonyms: [low transketolase activity]

low_zinc:
  name: Low zinc
  kind: test
  background: 0.0006

raised_mma:
  name: Raised methylmalonic acid
  kind: test
  background: 0.002
  synonyms: [raised methylmalonate, raised MMA]

raised_homocysteine:
  name: Raised homocysteine
  kind: test
  background: 0.005
  synonyms: [hyperhomocysteinemia]

raised_erythropoietin:
  name: Raised erythropoietin
  kind: test
  background: 0.002
  synonyms: [raised EPO]

low_erythropoietin:
  name: Low erythropoietin
  kind: test
  background: 0.002
  synonyms: [low EPO, suppressed erythropoietin]

raised_tsh:
  name: Raised TSH
  kind: test
  background: 0.02
  synonyms: [raised thyroid stimulating hormone, raised thyrotropin]
  denials: [normal thyroid function tests, normal TFTs]

low_tsh:
  name: Low TSH
  kind: test
  background: 0.012
  synonyms: [suppressed TSH, undetectable TSH, low thyroid stimulating hormone, suppressed thyroid stimulating hormone]
  denials: [normal thyroid function tests, normal TFTs]

raised_t4:
  name: Raised thyroxine
  kind: test
  background: 0.008
  synonyms: [raised T4, raised thyroid hormones]

low_t4:
  name: Low thyroxine
  kind: test
  background: 0.012
  hpo: HP:0000821
  synonyms: [low T4, low thyroid hormones]

raised_t3:
  name: Raised triiodothyronine
  kind: test
  background: 0.006
  synonyms: [raised T3]

low_t3:
  name: Low triiodothyronine
  kind: test
  background: 0.01
  synonyms: [low T3]

raised_thyroglobulin:
  name: Raised thyroglobulin
  kind: test
  background: 0.001

low_thyroglobulin:
  name: Low thyroglobulin
  kind: test
  background: 0.0004
  synonyms: [undetectable thyroglobulin]

raised_pth:
  name: Raised parathyroid hormone
  kind: test
  background: 0.01
  synonyms: [raised PTH]

low_pth:
  name: Low parathyroid hormone
  kind: test
  background: 0.004
  hpo: HP:0000829
  synonyms: [low PTH, suppressed PTH, suppressed parathyroid hormone]

raised_pthrp:
  name: Raised PTH-related peptide
  kind: test
  effort: special
  background: 0.0008
  synonyms: [raised PTHrP, raised parathyroid hormone related protein, raised parathyroid hormone related peptide]

raised_cortisol:
  name: Raised cortisol
  kind: test
  background: 0.003
  synonyms: [hypercortisolism, hypercortisolemia, raised urinary free cortisol, raised salivary cortisol]

low_cortisol:
  name: Low cortisol
  kind: test
  background: 0.003
  synonyms: [hypocortisolism, undetectable cortisol]

raised_acth:
  name: Raised ACTH
  kind: test
  background: 0.002
  synonyms: [raised adrenocorticotropic hormone, raised corticotropin]

low_acth:
  name: Low ACTH
  kind: test
  background: 0.002
  synonyms: [suppressed ACTH, low adrenocorticotropic hormone, undetectable ACTH]

raised_aldosterone:
  name: Raised aldosterone
  kind: test
  background: 0.003

low_aldosterone:
  name: Low aldosterone
  kind: test
  background: 0.0015
  synonyms: [suppressed aldosterone]

raised_renin:
  name: Raised renin
  kind: test
  background: 0.003
  synonyms: [hyperreninemia]

low_renin:
  name: Low renin
  kind: test
  background: 0.002
  synonyms: [suppressed renin, undetectable renin]

raised_aldosterone_renin_ratio:
  name: Raised aldosterone to renin ratio
  kind: test
  background: 0.001

raised_metanephrines:
  name: Raised catecholamines or their metabolites
  kind: test
  effort: special
  background: 0.0008
  synonyms: [raised metanephrines, raised catecholamines, raised normetanephrine, raised vanillylmandelic acid,
    raised homovanillic acid, raised VMA, raised HVA]

raised_5hiaa:
  name: Raised 5-HIAA or serotonin
  kind: test
  effort: special
  background: 0.0004
  synonyms: [raised 5-HIAA, raised hydroxyindoleacetic acid, raised serum serotonin]

raised_prolactin:
  name: Raised prolactin
  kind: test
  background: 0.004

raised_igf1:
  name: Raised IGF-1 or growth hormone
  kind: test
  background: 0.0006
  synonyms: [raised IGF-1, raised insulin like growth factor, raised growth hormone, raised somatomedin]

low_igf1:
  name: Low IGF-1 or growth hormone
  kind: test
  background: 0.001
  synonyms: [low IGF-1, low insulin like growth factor, low growth hormone]

raised_fsh:
  name: Raised FSH
  kind: test
  background: 0.005
  synonyms: [raised follicle stimulating hormone, raised gonadotropins, hypergonadotropic]

low_fsh:
  name: Low FSH
  kind: test
  background: 0.004
  synonyms: [low follicle stimulating hormone, low gonadotropins, hypogonadotropic]

raised_lh:
  name: Raised LH
  kind: test
  background: 0.005
  synonyms: [raised luteinizing hormone]

low_lh:
  name: Low LH
  kind: test
  background: 0.004
  synonyms: [low luteinizing hormone, suppressed LH]

raised_lh_fsh_ratio:
  name: Raised LH to FSH ratio
  kind: test
  background: 0.002

raised_testosterone:
  name: Raised testosterone or other androgen
  kind: test
  background: 0.004
  synonyms: [raised testosterone, raised androgens, hyperandrogenemia, raised androstenedione]

low_testosterone:
  name: Low testosterone
  kind: test
  background: 0.005

raised_oestradiol:
  name: Raised oestradiol
  kind: test
  background: 0.002
  synonyms: [raised estrogen level]

low_oestradiol:
  name: Low oestradiol
  kind: test
  background: 0.004
  synonyms: [low estrogen level, hypoestrogenism]

raised_dheas:
  name: Raised DHEA sulfate
  kind: test
  background: 0.001
  synonyms: [raised DHEAS, raised dehydroepiandrosterone]

raised_17ohp:
  name: Raised 17-hydroxyprogesterone
  kind: test
  background: 0.0005
  synonyms: [raised 17 OHP]

raised_insulin:
  name: Hyperinsulinaemia
  kind: test
  background: 0.002
  hpo: HP:0000842
  synonyms: [raised insulin level, raised serum insulin, raised proinsulin]

raised_c_peptide:
  name: Raised C-peptide
  kind: test
  background: 0.001

low_c_peptide:
  name: Low C-peptide
  kind: test
  background: 0.002
  synonyms: [undetectable C peptide, suppressed C peptide]

raised_gastrin:
  name: Raised gastrin
  kind: test
  effort: special
  background: 0.001
  synonyms: [hypergastrinemia]

raised_glucagon:
  name: Raised glucagon
  kind: test
  effort: special
  background: 0.0002
  synonyms: [hyperglucagonemia]

raised_vip:
  name: Raised vasoactive intestinal peptide
  kind: test
  effort: special
  background: 0.0002
  synonyms: [raised VIP]

raised_adh:
  name: Raised antidiuretic hormone
  kind: test
  effort: special
  background: 0.001
  synonyms: [raised ADH, raised copeptin]

low_adh:
  name: Low antidiuretic hormone
  kind: test
  effort: special
  background: 0.0005
  synonyms: [low ADH, low copeptin]

raised_calcitonin:
  name: Raised calcitonin
  kind: test
  effort: special
  background: 0.0004

raised_hcg:
  name: Raised hCG
  kind: test
  background: 0.025
  synonyms: [positive hCG, raised beta hCG, raised human chorionic gonadotropin]

marked_hcg:
  name: Markedly raised hCG
  kind: test
  background: 0.001
  parent: raised_hcg

raised_afp:
  name: Raised alpha-fetoprotein
  kind: test
  background: 0.003
  synonyms: [raised AFP]

low_afp:
  name: Low alpha-fetoprotein
  kind: test
  background: 0.001
  synonyms: [low AFP]

raised_cea:
  name: Raised carcinoembryonic antigen
  kind: test
  background: 0.003
  synonyms: [raised CEA]

raised_ca125:
  name: Raised CA-125
  kind: test
  background: 0.003
  synonyms: [raised cancer antigen 125]

raised_ca199:
  name: Raised CA 19-9
  kind: test
  background: 0.002
  synonyms: [raised CA19 9, raised cancer antigen 19 9]

raised_psa:
  name: Raised prostate-specific antigen
  kind: test
  background: 0.008
  synonyms: [raised PSA]

raised_chromogranin:
  name: Raised chromogranin
  kind: test
  effort: special
  background: 0.0005

raised_beta2_microglobulin:
  name: Raised beta-2 microglobulin
  kind: test
  background: 0.001

low_complement:
  name: Low complement
  kind: test
  background: 0.005
  synonyms: [hypocomplementemia, low CH50, complement consumption]

low_c3:
  name: Low C3
  kind: test
  background: 0.004
  parent: low_complement

low_c4:
  name: Low C4
  kind: test
  background: 0.003
  parent: low_complement

low_igg:
  name: Low IgG or total immunoglobulins
  kind: test
  background: 0.002
  synonyms: [low IgG, hypogammaglobulinemia, low immunoglobulins, agammaglobulinemia, undetectable immunoglobulins]

raised_igg:
  name: Raised IgG or total immunoglobulins
  kind: test
  background: 0.005
  synonyms: [raised IgG, hypergammaglobulinemia, raised gamma globulins, raised immunoglobulins]

low_iga:
  name: Low IgA
  kind: test
  background: 0.002
  synonyms: [undetectable IgA, absent IgA]

raised_iga:
  name: Raised IgA
  kind: test
  background: 0.002

low_igm:
  name: Low IgM
  kind: test
  background: 0.0015

raised_igm:
  name: Raised IgM
  kind: test
  background: 0.002

raised_ige:
  name: Raised IgE
  kind: test
  background: 0.006

raised_igg4:
  name: Raised IgG4
  kind: test
  effort: special
  background: 0.0004
  synonyms: [raised immunoglobulin G4]

proteinuria:
  name: Proteinuria
  kind: test
  background: 0.045
  hpo: HP:0000093
  synonyms: [protein in the urine, albuminuria, microalbuminuria, albumin in the urine]

heavy_proteinuria:
  name: Heavy proteinuria
  kind: test
  background: 0.008
  hpo: HP:0012597
  parent: proteinuria
  synonyms: [nephrotic range, massive proteinuria, marked proteinuria]

microscopic_haematuria:
  name: Microscopic haematuria
  kind: test
  background: 0.025
  hpo: HP:0002907
  parent: haematuria
  synonyms: [microhematuria, urine red cells, urine RBCs, dipstick blood, heme positive urine, urine red blood cells]

pyuria:
  name: Pyuria
  kind: test
  background: 0.035
  hpo: HP:0012085
  synonyms: [leukocyturia, white blood cells in the urine, urine white cells, pus cells in the urine, urine WBCs,
    pus in the urine, leukocytes in the urine]

leucocyte_esterase:
  name: Leucocyte esterase
  kind: test
  background: 0.03
  parent: pyuria
  synonyms: [leuk esterase]

urine_nitrites:
  name: Urine nitrites
  kind: test
  background: 0.018
  synonyms: [positive nitrites, nitrituria, nitrite +]

bacteriuria:
  name: Bacteriuria
  kind: test
  background: 0.02
  hpo: HP:0012461
  synonyms: [bacteria in the urine]

glycosuria:
  name: Glycosuria
  kind: test
  background: 0.015
  hpo: HP:0003076
  synonyms: [glucosuria, glucose in the urine, sugar in the urine]

ketonuria:
  name: Ketonuria
  kind: test
  background: 0.015
  hpo: HP:0002919
  parent: ketosis
  synonyms: [ketones in the urine]

bilirubinuria:
  name: Bilirubinuria
  kind: test
  background: 0.005
  hpo: HP:0031811
  synonyms: [bilirubin in the urine]

raised_urobilinogen:
  name: Raised urobilinogen
  kind: test
  background: 0.003

myoglobinuria:
  name: Myoglobinuria
  kind: test
  background: 0.0015
  hpo: HP:0002913
  synonyms: [myoglobin in the urine, dipstick blood without red cells]

eosinophiluria:
  name: Eosinophiluria
  kind: test
  background: 0.0005
  parent: urine_eosinophils
  synonyms: [eosinophils in the urine, urinary eosinophils]

dilute_urine:
  name: Dilute urine
  kind: test
  background: 0.006
  synonyms: [low urine osmolality, low specific gravity, hyposthenuria]

concentrated_urine:
  name: Concentrated urine
  kind: test
  background: 0.025
  synonyms: [high urine osmolality, high specific gravity]

raised_urine_sodium:
  name: Raised urine sodium
  kind: test
  background: 0.008
  synonyms: [raised urinary sodium, natriuresis]

low_urine_sodium:
  name: Low urine sodium
  kind: test
  background: 0.008
  synonyms: [low urinary sodium]

raised_fena:
  name: Raised fractional excretion of sodium
  kind: test
  background: 0.004
  synonyms: [raised FENa]

low_fena:
  name: Low fractional excretion of sodium
  kind: test
  background: 0.005
  synonyms: [low FENa]

raised_urine_chloride:
  name: Raised urine chloride
  kind: test
  background: 0.002
  synonyms: [raised urinary chloride]

low_urine_chloride:
  name: Low urine chloride
  kind: test
  background: 0.002
  synonyms: [low urinary chloride]

hypercalciuria:
  name: Hypercalciuria
  kind: test
  background: 0.003
  hpo: HP:0002150
  synonyms: [raised urine calcium, raised urinary calcium]

hypocalciuria:
  name: Hypocalciuria
  kind: test
  background: 0.0008
  hpo: HP:0003127
  synonyms: [low urine calcium, low urinary calcium]

alkaline_urine:
  name: Alkaline urine
  kind: test
  background: 0.006
  hpo: HP:0032944
  synonyms: [high urine pH]

acidic_urine:
  name: Acidic urine
  kind: test
  background: 0.012
  hpo: HP:0012072
  synonyms: [low urine pH]

csf_pleocytosis:
  name: CSF pleocytosis
  kind: test
  effort: invasive
  background: 0.008
  hpo: HP:0012229
  synonyms: [pleocytosis, raised CSF white cells]

csf_neutrophils:
  name: Neutrophilic or cloudy CSF
  kind: test
  effort: invasive
  background: 0.003
  parent: csf_pleocytosis
  synonyms: [neutrophilic CSF pleocytosis, neutrophilic pleocytosis, polymorphonuclear pleocytosis, CSF neutrophils,
    cloudy CSF, turbid CSF, purulent CSF, cloudy cerebrospinal fluid]

csf_lymphocytes:
  name: Lymphocytic CSF pleocytosis
  kind: test
  effort: invasive
  background: 0.004
  parent: csf_pleocytosis
  synonyms: [lymphocytic pleocytosis, mononuclear pleocytosis, CSF lymphocytes]

raised_csf_protein:
  name: Raised CSF protein
  kind: test
  effort: invasive
  background: 0.01
  synonyms: [raised cerebrospinal fluid protein]

low_csf_glucose:
  name: Low CSF glucose
  kind: test
  effort: invasive
  background: 0.003
  synonyms: [hypoglycorrhachia, low cerebrospinal fluid glucose]

csf_red_cells:
  name: Red cells in CSF
  kind: test
  effort: invasive
  background: 0.002
  synonyms: [bloody CSF, CSF erythrocytes, bloody cerebrospinal fluid, CSF RBCs]

raised_opening_pressure:
  name: Raised opening pressure
  kind: test
  effort: invasive
  background: 0.004
  synonyms: [raised CSF pressure]

low_opening_pressure:
  name: Low opening pressure
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [low CSF pressure]

inflammatory_synovial_fluid:
  name: Inflammatory synovial fluid
  kind: test
  effort: invasive
  background: 0.005
  synonyms: [inflammatory joint fluid, cloudy synovial fluid, turbid synovial fluid, synovial leukocytes,
    cloudy joint fluid, arthrocentesis cloudy, synovial neutrophils]

septic_synovial_fluid:
  name: Purulent synovial fluid
  kind: test
  effort: invasive
  background: 0.0015
  hpo: HP:0034939
  parent: inflammatory_synovial_fluid
  synonyms: [purulent joint fluid, purulent joint aspirate, synovial fluid bacteria, arthrocentesis purulent,
    synovial culture grew, synovial cocci]

raised_ascitic_neutrophils:
  name: Cloudy or neutrophilic ascitic fluid
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [raised ascitic neutrophils, cloudy ascitic fluid, neutrocytic ascites, cloudy peritoneal fluid,
    ascitic polymorphonuclear, peritoneal fluid neutrophils, paracentesis neutrophils, ascitic PMN,
    turbid peritoneal fluid, paracentesis polymorphonuclear]

high_saag:
  name: High serum-ascites albumin gradient
  kind: test
  effort: invasive
  background: 0.003
  parent: ascites
  synonyms: [high SAAG]

low_saag:
  name: Low serum-ascites albumin gradient
  kind: test
  effort: invasive
  background: 0.001
  parent: ascites
  synonyms: [low SAAG]

low_pleural_glucose:
  name: Low pleural fluid glucose or pH
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [low pleural glucose, low pleural pH]

raised_blood_alcohol:
  name: Raised blood alcohol
  kind: test
  background: 0.01
  synonyms: [raised ethanol level, raised alcohol level]

raised_paracetamol_level:
  name: Raised paracetamol level
  kind: test
  background: 0.0008
  synonyms: [raised acetaminophen level, toxic acetaminophen level]

raised_salicylate_level:
  name: Raised salicylate level
  kind: test
  background: 0.0004
  synonyms: [toxic salicylate level]

raised_lithium_level:
  name: Raised lithium level
  kind: test
  background: 0.0004
  parent: lithium
  synonyms: [toxic lithium level]

raised_digoxin_level:
  name: Raised digoxin level
  kind: test
  background: 0.0004
  parent: digoxin
  synonyms: [toxic digoxin level]

raised_lead_level:
  name: Raised blood lead concentration
  kind: test
  background: 0.0006
  synonyms: [raised zinc protoporphyrin, raised venous lead level, raised capillary lead level, raised whole blood lead]

low_cholinesterase:
  name: Low cholinesterase
  kind: test
  background: 0.0003
  synonyms: [low acetylcholinesterase activity, low pseudocholinesterase]

bright_venous_blood:
  name: Bright red or oxygen-rich venous blood
  kind: test
  background: 0.0002
  synonyms: [bright red venous blood, high venous oxygen saturation, bright red retinal veins,
    narrow arteriovenous oxygen difference]

chocolate_blood:
  name: Chocolate-brown blood or saturation gap
  kind: test
  background: 0.0002
  synonyms: [chocolate-brown blood, chocolate colored blood, muddy brown blood, saturation gap]

globus_pallidus_lesion:
  name: Globus pallidus or putamen lesion
  kind: test
  effort: special
  background: 0.0003
  synonyms: [globus pallidus lesions, globus pallidus hyperintensity, putaminal necrosis]

urine_fluorescence:
  name: Fluorescent urine
  kind: test
  background: 0.0002
  synonyms: [urine fluoresces]

terminal_r_avr:
  name: Tall R wave in aVR
  kind: test
  background: 0.0003
  synonyms: [terminal R wave aVR, prominent R wave aVR]

bidirectional_vt:
  name: Arrhythmia typical of digitalis
  kind: test
  background: 0.0002
  synonyms: [atrial tachycardia with block, bidirectional ventricular tachycardia, accelerated junctional rhythm,
    regularized atrial fibrillation]

radiopaque_tablets:
  name: Radiopaque tablets or flecks
  kind: test
  background: 0.0002
  synonyms: [radiopaque tablets, radiopaque pills, radiopaque flecks, radiopaque densities stomach]

raised_end_tidal_co2:
  name: Raised end-tidal carbon dioxide
  kind: test
  background: 0.0004
  parent: hypercapnia
  synonyms: [rising end tidal CO2, raised end tidal CO2, raised ETCO2]

metaphyseal_fraying:
  name: Metaphyseal cupping, fraying or widening
  kind: test
  background: 0.0002
  hpo: HP:0003025
  synonyms: [metaphyseal cupping and fraying, metaphyseal cupping, metaphyseal fraying, widened growth plates,
    metaphyseal flaring, widened epiphyseal plates]

looser_zones:
  name: Looser zones or excess osteoid
  kind: test
  background: 0.0002
  hpo: HP:0100036
  synonyms: [Looser zones, pseudofractures, Milkman lines, unmineralized osteoid, widened osteoid seams]

dorsal_column_signal:
  name: Dorsal column signal change
  kind: test
  effort: special
  background: 0.0003
  parent: cord_lesion
  synonyms: [posterior column hyperintensity, dorsal column hyperintensity, inverted V sign, dorsal column degeneration]

low_cardiac_output:
  name: Low cardiac output
  kind: test
  background: 0.002
  synonyms: [low cardiac index]

raised_vascular_resistance:
  name: Raised systemic vascular resistance
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [raised SVR]

low_vascular_resistance:
  name: Low systemic vascular resistance
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [low SVR]
